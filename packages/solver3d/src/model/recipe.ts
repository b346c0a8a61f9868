import type { MapSide } from '../grid/faces.ts';
import type { Wrap } from '../grid/lattice.ts';
import type { Box, Vec3 } from '../grid/places.ts';
import type { Plan } from '../grid/plan.ts';
import type { Order } from './rules.ts';
import type { MarkKind } from './world.ts';

/** Fixes a cell to a module, or to any with a `#tag`. Without `turn`, any will do. */
export interface Pin {
  at: Vec3;
  module: string;
  turn?: number;
  mirrored?: boolean;
  /** Which cell of a multi-cell module stands here; `[0, 0, 0]` when left out. */
  part?: Vec3;
}

export const AXES = ['x', 'y', 'z'] as const;

export type Axis = (typeof AXES)[number];

/** The cells where every one of these holds. */
export interface Area {
  box?: Box;
  /** The lowest and highest layer. */
  height?: [number, number];
  /** The least and greatest distance from the middle of the map, where the middle of each side is at 1. */
  radius?: [number, number];
  /**
   * Bounds on smooth noise from 0 to 1, the same all up a column, with features about `scale` cells wide.
   * It sinks to 0 over the outer `fade` of the map's half-width.
   */
  noise?: { scale: number; min?: number; max?: number; seed?: number; fade?: number };
  /**
   * Bounds on the brightness, from 0 to 1, of an image that is stretched over the map: rows from north to south, with a
   * digit from `0` to `f` for each pixel. With `layers` it is a height map, in which white is so many layers high.
   */
  image?: { rows: string[]; min?: number; max?: number; layers?: number };
}

/** A cell, or the module or `#tag` that stands there, wherever the solver puts it. */
export type PathEnd = Vec3 | string;

/** A module or a `#tag` for each kind of a quest's marks. */
export type ByMark = Partial<Record<MarkKind, string>>;

/** A built-in constraint, as plain data. `modules` takes names and `#tag`s. */
export type ConstraintSpec =
  | { type: 'connected'; loops?: boolean; modules?: string[] }
  | { type: 'path'; cells: PathEnd[]; minLength?: number; maxLength?: number }
  | { type: 'circuit'; minLength: number }
  | { type: 'quest'; minLength?: number; locks?: number; modules?: ByMark; models?: ByMark }
  | { type: 'count'; modules: string[]; min?: number; max?: number; groups?: boolean }
  | { type: 'separation'; modules: string[]; distance: number }
  | { type: 'run'; modules: string[]; axis: Axis; max: number }
  | { type: 'symmetry'; axis: 'x' | 'z' }
  | { type: 'share'; modules: string[]; target: number }
  | { type: 'grow'; modules: string[]; from?: string[]; share?: number }
  | { type: 'cluster'; modules: string[]; near?: string[]; factor: number }
  | { type: 'wrap'; axes: Axis[] }
  | (Area & { type: 'shape'; material: string })
  | (Area & {
      type: 'region';
      allow?: string[];
      forbid?: string[];
      /** Factors, by module or `#tag`. */
      weights?: Record<string, number>;
      /** The factors act in full where the image is white, and fade to nothing where it is black. */
      blend?: boolean;
    });

export type SpecOf<Type extends ConstraintSpec['type']> = Extract<ConstraintSpec, { type: Type }>;

/** What to generate. Plain data, so that it fits a file, a URL and a worker message. */
export interface Recipe {
  size?: Vec3;
  /** Lays a kit of boxes on quads that need not be squares: irregular ones made from the seed, or those given. */
  plan?: 'organic' | Plan;
  seed?: number;
  order?: Order;
  /** The socket imagined just outside each side. */
  border?: Partial<Record<MapSide, string>>;
  pins?: Pin[];
  constraints?: ConstraintSpec[];
  /** Factors on the kit's weights, by module or `#tag`. */
  weights?: Record<string, number>;
  /** Decides the whole bottom layer before any other. */
  groundFirst?: boolean;
  /** Gives every module the same weight, except those of weight 0. */
  ignoreWeights?: boolean;
  /** Where to begin: a random cell, the middle, several random cells, or the middle of a side. By default, the order chooses. */
  start?: 'random' | 'middle' | 'scattered' | MapSide;
  /** From 0, always the order's own choice of cell, to 1, any cell. */
  randomness?: number;
  /** No walkable face points out of the map. */
  closedEdges?: boolean;
  /** Leaves only the largest walkable network and those with a pin, with the table's blank module where others were. */
  pruneSmallerRegions?: boolean;
}

/** A recipe with its size and seed filled in. */
export type SettledRecipe = Recipe & {
  size: Vec3;
  seed: number;
  /** On a plan `size` is `[quads, layers, 1]`, and this is what the recipe said. */
  askedSize?: Vec3;
};

/** Along which axes a recipe's world joins up with itself. */
export const wrapOf = ({ constraints = [] }: Recipe): Wrap =>
  AXES.map((axis) => constraints.some((spec) => spec.type === 'wrap' && spec.axes.includes(axis))) as Wrap;
