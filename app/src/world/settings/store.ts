import { create } from 'zustand';
import { type Recipe, type SettledRecipe, SIDES, type Table } from '#model';
import { defaultSize } from '#solver3d';
import { useProject } from '../../project/store.ts';
import { readParam, writeParams } from '../../project/url.ts';
import { toast } from '../../ui/index.ts';
import { DEFAULTS, NO_BORDER, readSettings, type Settings, writeSettings } from './params.ts';

/** The settings that are a recipe's key under the same name. */
const RECIPE_KEYS = [
  'size',
  'seed',
  'order',
  'groundFirst',
  'ignoreWeights',
  'start',
  'randomness',
  'closedEdges',
  'pruneSmallerRegions',
] as const;

/** Hands back to the recipe all that was chosen over it. */
export const UNCHOSEN = Object.fromEntries(
  [...RECIPE_KEYS, 'xSize', 'ySize', 'border', 'recipe'].map((key) => [key, undefined]),
);

export const useSettings = create<Settings>(() => DEFAULTS);

const randomSeed = (): number => Math.floor(Math.random() * 1e6);

/** Takes settings as a person typed them. Those that are bad are named in a message, and change nothing. */
export function enterSettings(textOf: (name: keyof Settings) => string | undefined): void {
  const { settings, problems } = readSettings(textOf);
  if (problems.length > 0) toast(problems.join('\n'), { tone: 'error' });
  useSettings.setState(settings);
}

export const rollSeed = (): void => useSettings.setState({ seed: randomSeed() });

const baseRecipe = ({ recipe = {}, presets = {} }: Table, preset?: string): Recipe =>
  preset !== undefined && Object.hasOwn(presets, preset) ? presets[preset] : recipe;

/** The kit's recipe, one of its presets or an edited one, with what the user has chosen laid over it. */
export function recipeOf(table: Table, settings: Settings): SettledRecipe {
  const { preset, xSize, ySize, border } = settings;
  const chosen = RECIPE_KEYS.filter((key) => settings[key] !== undefined).map((key) => [key, settings[key]]);
  const recipe: Recipe = { ...(settings.recipe ?? baseRecipe(table, preset)), ...Object.fromEntries(chosen) };
  const [x, y, z] = recipe.size ?? defaultSize(table);
  const settled: SettledRecipe = { ...recipe, size: [xSize ?? x, y, ySize ?? z], seed: recipe.seed ?? 0 };
  const sides = SIDES.map((side) => [side, border === NO_BORDER ? undefined : border]);
  return border ? { ...settled, border: { ...recipe.border, ...Object.fromEntries(sides) } } : settled;
}

export const currentRecipe = (): SettledRecipe => recipeOf(useProject.getState().table, useSettings.getState());

export const useRecipe = (): SettledRecipe =>
  recipeOf(
    useProject(({ table }) => table),
    useSettings(),
  );

/** Whether the world on show is a 2D map: one layer of a kit that is made of images. */
export function useIsMap(): boolean {
  const table = useProject((project) => project.table);
  return useSettings((settings) => table.tileSize !== undefined && recipeOf(table, settings).size[1] === 1);
}

/** The seed always stands in the address, so that a link gives the same world. */
const seedFor = (preset?: string): number => baseRecipe(useProject.getState().table, preset).seed ?? randomSeed();

export const choosePreset = (preset?: string): void =>
  useSettings.setState({ ...UNCHOSEN, layers: undefined, world: undefined, preset, seed: seedFor(preset) });

function readAddress({ presets = {} }: Table): void {
  enterSettings((name) => readParam(name) ?? new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined);
  const { preset, recipe, seed = recipe?.seed ?? seedFor(preset) } = useSettings.getState();
  const isKnown = preset === undefined || Object.hasOwn(presets, preset);
  if (!isKnown)
    toast(`The preset "${preset.slice(0, 40)}" was not used: this kit has none of that name.`, { tone: 'error' });
  useSettings.setState({ seed, preset: isKnown ? preset : undefined });
}

useSettings.subscribe((settings, before) => {
  const { recipe, ...params } = writeSettings(settings);
  writeParams({ ...params, recipe: undefined });
  if (settings.recipe === before.recipe) return;
  // A recipe can be longer than a server takes, and what follows the # is never sent.
  history.replaceState(null, '', recipe ? `#${new URLSearchParams({ recipe })}` : location.search);
});

// A link that differs only in its recipe does not load the page again.
addEventListener('hashchange', () => location.reload());

// The address speaks of the first kit. Each later one starts from its own recipe.
useProject.subscribe(({ opening, table }, before) => {
  if (opening === before.opening) return;
  if (opening === 1) readAddress(table);
  else choosePreset();
});
