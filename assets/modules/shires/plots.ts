// The forms that the land takes, and a module on any of them.
import type { Side } from '#model';
import { type Contact, type ModuleDesign, range, type Shape } from '../modelling/index.ts';
import { type Chances, coverOf } from './cover.ts';
import { ground, type Plot } from './ground.ts';
import { CORNERS, HEX, HILL, type Level, LOWLAND, SEA, UPLAND } from './style.ts';

export const level = (on: Level): Plot => ({ lower: on, upper: on, rises: CORNERS.map(() => (on === SEA ? 0 : 1)) });

/** A plot whose first few corners lie a level higher than the rest. */
export interface Slope extends Plot {
  name: string;
  raised: number;
}

const slopes = (name: string, lower: Level, upper: Level): Slope[] =>
  range(CORNERS.length - 1).map((index) => ({
    name: `${name}-${index + 1}`,
    lower,
    upper,
    raised: index + 1,
    rises: CORNERS.map((_, corner) => +(corner <= index)),
  }));

export const COASTS = slopes('coast', SEA, LOWLAND);
export const CLIFFS = [...slopes('bluff', LOWLAND, HILL), ...slopes('crag', HILL, UPLAND)];

/** The straight lines down a slope: each from a side on the upper level to one on the lower. */
export const descentsOf = ({ rises }: Plot): Side[][] =>
  HEX.sides
    .map((side) => [side, HEX.opposite(side) as Side])
    .filter((sides) => sides.every((side, end) => HEX.cornersOf(side).every((corner) => rises[corner] === 1 - end)));

/** A river's two banks tell which way it flows, so that it never meets itself head on or runs uphill. */
function contactOf({ road, river }: Plot, side: Side): Contact {
  if (road?.includes(side)) return 'road';
  if (!river?.includes(side)) return 'open';
  return side === river.at(-1) ? ['left bank', 'right bank'] : ['right bank', 'left bank'];
}

const grounds = new Map<string, Shape>();

/** The same shape for the same plot, so that it is stored once. */
export function groundOf(plot: Plot, seed = 0): Shape {
  const key = JSON.stringify([plot, seed]);
  if (!grounds.has(key)) grounds.set(key, ground(plot, seed));
  return grounds.get(key) as Shape;
}

export interface Use extends Pick<ModuleDesign, 'tags' | 'weight' | 'alternatives' | 'props'> {
  /** What is built there, in the cell's own space. */
  building?: Shape;
  cover?: Chances;
  /** The sides where the plot's road or river meets the sea, and so ends. */
  ends?: Side[];
}

export function moduleOn(
  name: string,
  plot: Plot,
  { building, cover = {}, ends = [], props, ...rest }: Use,
): ModuleDesign {
  const walkable = plot.road?.filter((side) => !ends.includes(side));
  return {
    name,
    model: building ? [groundOf(plot), building] : groundOf(plot),
    corners: plot.rises.map((rise) => (rise ? plot.upper : plot.lower).name),
    faces: Object.fromEntries(HEX.sides.map((side) => [side, ends.includes(side) ? 'open' : contactOf(plot, side)])),
    walkable,
    props: { ...coverOf(plot, cover), ...props },
    ...rest,
  };
}
