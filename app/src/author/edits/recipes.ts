import type { Kit } from '#baker';
import type { Recipe } from '#model';
import { mapValues } from './records.ts';

/** Changes the kit's own recipe and each of its presets. */
export const mapRecipes = (kit: Kit, change: (recipe: Recipe) => Recipe): Kit => ({
  ...kit,
  recipe: kit.recipe && change(kit.recipe),
  presets: kit.presets && mapValues(kit.presets, change),
});
