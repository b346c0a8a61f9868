import type { Recipe, SettledRecipe, Table } from '#model';
import { defaultSize, readRecipe } from '#solver3d';
import { useProject } from '../../project/store.ts';
import type { Settings } from '../../world/settings/params.ts';
import { recipeOf, UNCHOSEN, useSettings } from '../../world/settings/store.ts';

/** The recipe that the settings come to, with its size and seed. */
export function settledRecipe(
  table: Table = useProject.getState().table,
  settings: Settings = useSettings.getState(),
): SettledRecipe {
  const recipe = recipeOf(table, settings);
  return { ...recipe, size: recipe.size ?? defaultSize(table), seed: recipe.seed ?? 0 };
}

export const useRecipe = (): SettledRecipe =>
  settledRecipe(
    useProject(({ table }) => table),
    useSettings(),
  );

/** A text that is equal for equal data, whatever the order of its keys. An empty list counts as none. */
export const signature = (data: unknown): string =>
  JSON.stringify(data, (_, value) => {
    if (!(value instanceof Object)) return value;
    const entries = Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1));
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  });

/** What must change in the settings for them to come to this recipe. Throws an `InputError` if it is no recipe. */
export function settingsFor(wanted: Recipe): Partial<Settings> {
  const clean = readRecipe(wanted);
  if (signature(clean) === signature(settledRecipe())) return {};
  const { size, seed, ...recipe } = clean;
  return { ...UNCHOSEN, size, seed, recipe };
}

/** Changes some keys of the recipe, and so starts a run. */
export const amend = (change: Recipe): void => useSettings.setState(settingsFor({ ...settledRecipe(), ...change }));
