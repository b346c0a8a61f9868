export { Endless, type WindowResult } from './endless.ts';
export { endlessRecipe } from './endless-recipe.ts';
