import { cellCount, InputError, type Order, parseSocket, type Recipe, type Vec3 } from '#model';
import { readRecipe } from '#solver3d';
import { MOST_CELLS } from './limits.ts';

export const MODES = ['instant', 'async', 'step'] as const;
export const STARTS = ['random', 'middle', 'scattered'] as const;
/** The border that lets anything touch the sides. */
export const NO_BORDER = 'none';
/** What a control shows while its setting is left to the kit or the view. */
export const UNSET = 'auto';
/** `none` lays a kit on its own grid, whatever its recipe says. */
export const PLANS = ['organic', 'none'] as const;
export const OVERLAYS = ['none', 'distance', 'rooms', 'route'] as const;
export const QUALITIES = ['auto', 'high', 'low'] as const;

/** All that the address holds about the view. What is undefined is left to the kit's recipe. */
export interface Settings extends Pick<Recipe, 'start' | 'randomness' | 'closedEdges' | 'pruneSmallerRegions'> {
  preset?: string;
  /** The recipe editor's work. It takes the place of the kit's recipe or preset. */
  recipe?: Recipe;
  /** An edited world that is kept in this browser, and is shown in place of a run. */
  world?: string;
  size?: Vec3;
  /** A map's width and depth. They win over `size`. */
  xSize?: number;
  ySize?: number;
  /** The socket all round the four sides. */
  border?: string;
  plan?: (typeof PLANS)[number];
  seed?: number;
  order?: Order;
  groundFirst?: boolean;
  ignoreWeights?: boolean;
  /** Whether the endless world is shown, in place of a finite one. */
  endless: boolean;
  mode: (typeof MODES)[number];
  /** Steps a second. */
  speed: number;
  /** Milliseconds a step. Above 0, it wins over `speed`. */
  lagTime: number;
  /** A 2D tile's width on the screen; the whole map is fitted in when left out. */
  tileSize?: number;
  enableDebugLines: boolean;
  bounds: boolean;
  lastCell: boolean;
  openCells: boolean;
  /** How many layers are shown, from the ground up. */
  layers?: number;
  quality: (typeof QUALITIES)[number];
  overlay: (typeof OVERLAYS)[number];
  /** Seconds after which a run gives up. */
  timeLimit?: number;
}

export const DEFAULTS: Settings = {
  endless: false,
  mode: 'async',
  speed: Infinity,
  lagTime: 0,
  enableDebugLines: false,
  bounds: false,
  lastCell: true,
  openCells: true,
  quality: 'auto',
  overlay: 'none',
};

function refuse(expected: string): never {
  throw new InputError(`it takes ${expected}`);
}

const oneOf =
  <T extends string>(words: readonly T[]) =>
  (text: string): T =>
    words.find((word) => word === text.toLowerCase()) ?? refuse(`one of ${words.join(', ')}`);

const flag = (text: string): boolean =>
  /^(true|1|)$/i.test(text) || (/^(false|0)$/i.test(text) ? false : refuse('true or false'));

function positive(text: string): number {
  const number = /^\+?\d+$/.test(text) ? Number(text) : 0;
  return Number.isSafeInteger(number) && number > 0 ? number : refuse('a whole number from 1 up');
}

const within =
  (least: number, most: number, isWhole = true) =>
  (text: string): number => {
    const number = /^\d*\.?\d+$/.test(text) ? Number(text) : Number.NaN;
    if (number >= least && number <= most && (!isWhole || Number.isInteger(number))) return number;
    return refuse(`a ${isWhole ? 'whole ' : ''}number from ${least} to ${most}`);
  };

const border = (text: string): string =>
  text.toLowerCase() === NO_BORDER || parseSocket(text)
    ? text.toLowerCase()
    : refuse(`a socket such as 2s, or ${NO_BORDER}`);

/** Reads a setting that is a recipe's key too, as a recipe's is read. */
const asInRecipe =
  <Key extends keyof Recipe>(key: Key, parse = (text: string): unknown => text) =>
  (text: string): Recipe[Key] =>
    readRecipe({ [key]: parse(text) }, '')[key];

function size(text: string): Vec3 {
  const sides = asInRecipe('size', (sides) => sides.split(/[x×,]/i))(text) as Vec3;
  return cellCount(sides) > MOST_CELLS ? refuse(`at most ${MOST_CELLS.toLocaleString('en')} cells here`) : sides;
}

const READERS: { [Name in keyof Required<Settings>]: (text: string) => Settings[Name] } = {
  preset: String,
  recipe: (text) => readRecipe(JSON.parse(text)),
  world: String,
  size,
  xSize: within(1, Math.sqrt(MOST_CELLS)),
  ySize: within(1, Math.sqrt(MOST_CELLS)),
  border,
  plan: oneOf(PLANS),
  start: asInRecipe('start'),
  randomness: asInRecipe('randomness'),
  closedEdges: flag,
  pruneSmallerRegions: flag,
  lagTime: within(0, 60_000, false),
  tileSize: within(1, 512),
  enableDebugLines: flag,
  seed: asInRecipe('seed'),
  order: asInRecipe('order'),
  groundFirst: flag,
  ignoreWeights: flag,
  endless: flag,
  mode: oneOf(MODES),
  speed: (text) => (text.toLowerCase() === 'max' ? Infinity : positive(text)),
  bounds: flag,
  lastCell: flag,
  openCells: flag,
  layers: positive,
  quality: oneOf(QUALITIES),
  overlay: oneOf(OVERLAYS),
  timeLimit: within(0.001, 86_400, false),
};

const NAMES = Object.keys(READERS) as (keyof Settings)[];

/** Reads the settings that are given as text. A bad value is left out, and named among the problems. */
export function readSettings(textOf: (name: keyof Settings) => string | undefined): {
  settings: Partial<Settings>;
  problems: string[];
} {
  const problems: string[] = [];
  const entries = NAMES.flatMap((name) => {
    const text = textOf(name);
    try {
      return text === undefined ? [] : [[name, READERS[name](text.trim())]];
    } catch (error) {
      problems.push(
        `The ${name} "${text?.slice(0, 40)}" was not used: ${(error as Error).message.replace(/\.$/, '')}.`,
      );
      return [];
    }
  });
  return { settings: Object.fromEntries(entries), problems };
}

/** Steps a second. */
export const paceOf = ({ speed, lagTime }: Settings): number => (lagTime > 0 ? 1000 / lagTime : speed);

export const formatSetting = (value: Settings[keyof Settings]): string => {
  if (typeof value === 'object') return Array.isArray(value) ? value.join('x') : JSON.stringify(value);
  return value === Infinity ? 'max' : String(value);
};

/** The text of each parameter; undefined where it would only repeat the default. */
export const writeSettings = (settings: Settings): Record<string, string | undefined> =>
  Object.fromEntries(
    NAMES.map((name) => {
      const value = settings[name];
      return [name, value === undefined || value === DEFAULTS[name] ? undefined : formatSetting(value)];
    }),
  );
