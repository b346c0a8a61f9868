import { Endless, endlessRecipe, type WindowResult } from '#endless';
import type { Recipe, Table } from '#model';
import { type RecipeFlags, recipeOf, split } from './recipe-flags.ts';

/** The window of the endless world that the flags ask for, with its size and seed. */
export function endlessWindow(
  table: Table,
  recipe: Recipe,
  flags: RecipeFlags,
): { result: WindowResult; what: string } {
  const form = 'two whole numbers, such as -640,1280';
  const [x, z] = split('--origin', form, /^\s*([+-]?\d+)\s*,\s*([+-]?\d+)\s*$/, flags.origin ?? '0,0').map(Number);
  // What a flag asks for is refused, even where the kit's own recipe has the same and would go without.
  const bare = { ...table, recipe: undefined, presets: undefined };
  endlessRecipe(bare, recipeOf(bare, { ...flags, recipe: undefined, preset: undefined }));
  const endless = new Endless(table, recipe);
  const { size, seed } = endless.recipe;
  return { result: endless.window([x, z]), what: `${size.join('x')} window at ${x},${z} with seed ${seed}` };
}
