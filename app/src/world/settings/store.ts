import { shallow } from 'zustand/shallow';
import { isSide, MAP_SIDES, type Recipe, type SettledRecipe, type Table } from '#model';
import { defaultSize } from '#solver3d';
import { type CommitOptions, commit, offerUndo, type Undoable } from '../../project/history.ts';
import { createKitStore } from '../../project/kit-store.ts';
import { useProject } from '../../project/store.ts';
import { readParam } from '../../project/url.ts';
import { dismissTopic, toast } from '../../ui/index.ts';
import { DEFAULTS, NO_BORDER, readSettings, type Settings, UNSET } from './params.ts';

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
  [...RECIPE_KEYS, 'xSize', 'ySize', 'border', 'plan', 'recipe'].map((key) => [key, undefined]),
);

/** The settings that decide the world, and so can be undone. The rest only say how it is shown. */
const WORLD_KEYS = [...Object.keys(UNCHOSEN), 'preset', 'world'] as (keyof Settings)[];

/** Entries of one setting that follow each other this closely are a slider's drag, and make one step. */
const DRAG_MS = 400;

const topic = 'settings';

const worldPart = (settings: Partial<Settings>): Partial<Settings> =>
  Object.fromEntries(WORLD_KEYS.map((key) => [key, settings[key]]));

const randomSeed = (): number => Math.floor(Math.random() * 1e6);

/** Names bad settings until the next good one is given. */
const reportProblems = (problems: string[]): void =>
  problems.length > 0 ? toast(problems.join('\n'), { tone: 'error', topic }) : dismissTopic(topic);

export const baseRecipe = ({ recipe = {}, presets = {} }: Table, preset?: string): Recipe =>
  preset !== undefined && Object.hasOwn(presets, preset) ? presets[preset] : recipe;

/** The kit's recipe, one of its presets or an edited one, with what the user has chosen laid over it. */
export function recipeOf(table: Table, settings: Settings): SettledRecipe {
  const { preset, xSize, ySize, border, plan } = settings;
  const chosen = RECIPE_KEYS.filter((key) => settings[key] !== undefined).map((key) => [key, settings[key]]);
  const recipe: Recipe = { ...(settings.recipe ?? baseRecipe(table, preset)), ...Object.fromEntries(chosen) };
  if (plan) recipe.plan = plan === 'none' ? undefined : plan;
  const [x, y, z] = recipe.size ?? defaultSize(table);
  const settled: SettledRecipe = { ...recipe, size: [xSize ?? x, y, ySize ?? z], seed: recipe.seed ?? 0 };
  const sides = MAP_SIDES.filter(isSide).map((side) => [side, border === NO_BORDER ? undefined : border]);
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

const presetSettings = (preset?: string): Partial<Settings> => ({
  ...UNCHOSEN,
  layers: undefined,
  world: undefined,
  preset,
  seed: seedFor(preset),
});

function readAddress(): { settings: Settings; problems: string[] } {
  const { presets = {} } = useProject.getState().table;
  const { settings, problems } = readSettings(readParam);
  const { preset, recipe, seed = recipe?.seed ?? seedFor(preset) } = settings;
  const isKnown = preset === undefined || Object.hasOwn(presets, preset);
  if (!isKnown) problems.push(`The preset "${preset.slice(0, 40)}" was not used: this kit has none of that name.`);
  return { settings: { ...DEFAULTS, ...settings, seed, preset: isKnown ? preset : undefined }, problems };
}

/** A kit that the address names takes all of its settings. Any other starts from its own recipe, and is shown alike. */
export const useSettings = createKitStore<Settings>(() => {
  const { opening, isLinked } = useProject.getState();
  if (opening === 0) return DEFAULTS;
  const { settings, problems } = readAddress();
  // This may run while a view renders, when no other store may change.
  queueMicrotask(() => reportProblems(isLinked ? problems : []));
  return isLinked ? settings : { ...settings, ...presetSettings() };
});

const worldSettings: Undoable<Partial<Settings>> = {
  get: () => worldPart(useSettings.getState()),
  set: (settings) => useSettings.setState(settings),
  view: 'generate',
};

/**
 * Changes settings, as a step that can be undone if they decide the world. An edited world is left when its recipe
 * changes, unless `change` names one.
 */
export function changeSettings(label: string, change: Partial<Settings>, options?: CommitOptions): void {
  const { table } = useProject.getState();
  const before = useSettings.getState();
  const after = { ...before, ...change };
  if (!('world' in change) && JSON.stringify(recipeOf(table, before)) !== JSON.stringify(recipeOf(table, after)))
    after.world = undefined;
  dismissTopic(topic);
  if (!shallow(worldPart(before), worldPart(after))) commit(label, worldSettings, worldPart(after), options);
  useSettings.setState(after);
  if (before.world !== undefined && after.world === undefined)
    offerUndo('Your edited world is kept, under Worlds in the Edit panel.');
}

export const rollSeed = (): void => changeSettings('New world', { seed: randomSeed() });

export const choosePreset = (preset?: string): void =>
  changeSettings(
    preset === undefined ? "Choose the kit's recipe" : `Choose the preset ${preset}`,
    presetSettings(preset),
  );

/** Takes the world that the address names, after Back or Forward. */
export function followAddress(): void {
  const { settings, problems } = readAddress();
  changeSettings('Follow the address', worldPart(settings));
  reportProblems(problems);
}

/** By a setting's name, the others that would win over it. */
const RIVALS: Partial<Record<keyof Settings, Partial<Settings>>> = {
  size: { xSize: undefined, ySize: undefined },
  speed: { lagTime: 0 },
};

let lastEntered = -Infinity;

/** Takes a setting as a person typed it. A bad one is named in a message, and changes nothing. */
export function enterSetting(name: keyof Settings, text: string): void {
  const isUnset = text === UNSET && DEFAULTS[name] === undefined;
  const { settings, problems } = readSettings((other) => (other === name && !isUnset ? text : undefined));
  const joins = performance.now() - lastEntered < DRAG_MS;
  lastEntered = performance.now();
  if (problems.length > 0) reportProblems(problems);
  else changeSettings(`Set ${name}`, { ...RIVALS[name], [name]: settings[name] }, { joins });
}
