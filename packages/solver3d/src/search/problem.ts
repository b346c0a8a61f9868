import type { MapSide } from '../grid/faces.ts';
import type { Wrap } from '../grid/lattice.ts';
import type { Box, Vec3 } from '../grid/places.ts';
import type { Recipe } from '../model/recipe.ts';
import type { Order, Rules } from '../model/rules.ts';
import type { Constraint } from './constraint.ts';

/** What `solve` is asked. */
export interface SolveOptions {
  rules: Rules;
  size: Vec3;
  /** 0 when left out. */
  seed?: number;
  /** `entropy` when left out. */
  order?: Order;
  /** Your own constraints. */
  constraints?: Constraint[];
  /** The work that may be spent without progress before giving up: about 1 for each change to a cell. */
  budget?: number;
  /** Gives up after solving for so many seconds. A run that ends in time is not changed by it. */
  timeLimit?: number;
}

/** By side of the map and by face, the only tiles that may point out there with that face. */
export type Boundary = Partial<Record<MapSide, Rules['boundary']>>;

/** A job for the core, with every name already turned into numbers. */
export interface Problem extends SolveOptions, Pick<Recipe, 'groundFirst' | 'start' | 'randomness'> {
  /** In place of the rules' own. */
  weights?: number[];
  /** In place of the rules' own. */
  boundary?: Boundary;
  wrap?: Wrap;
  /** Where cell 0 lies in a world without end. */
  origin?: Vec3;
  /** By cell, the only tiles for it. Those of weight 0 must be among the `extras` too. */
  pins?: Map<number, number[]>;
  /** By cell, tiles that may stand there even with weight 0. */
  extras?: Map<number, number[]>;
  /** The grid is a piece of something larger, and so is swept in blocks however small it is. */
  isPart?: boolean;
  /** Propagates in full before the first choice, which is slower and proves more. */
  isThorough?: boolean;
  /** By cell, the tile that it must hold, or -1. Far cheaper than as many pins. */
  held?: ArrayLike<number>;
  /** By cell, the tile of a finished grid to adopt as it is, so that parts of it can be reopened. */
  base?: ArrayLike<number>;
  /** The cell to decide first. */
  first?: number;
  /** A box that holds every open cell; the whole map when left out. */
  area?: Box;
}
