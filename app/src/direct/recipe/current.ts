import type { Recipe } from '#model';
import { readRecipe } from '#solver3d';
import type { Settings } from '../../world/settings/params.ts';
import { changeSettings, currentRecipe, UNCHOSEN } from '../../world/settings/store.ts';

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
  if (signature(clean) === signature(currentRecipe())) return {};
  const { size, seed, ...recipe } = clean;
  return { ...UNCHOSEN, size, seed, recipe };
}

/** Changes some keys of the recipe as one step of the history, and so starts a run. */
export const amend = (change: Recipe, label = 'Change the recipe'): void =>
  changeSettings(label, settingsFor({ ...currentRecipe(), ...change }));
