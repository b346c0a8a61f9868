import type { Wave } from '../kernel/wave.ts';
import type { Vec3 } from '../model/faces.ts';
import type { Recipe } from '../model/recipe.ts';
import type { Order, Rules } from '../model/rules.ts';
import type { Constraint } from './constraint.ts';
import type { Wrap } from './lattice.ts';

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
}

/** A job for the core, with every name already turned into numbers. */
export interface Problem extends SolveOptions, Pick<Recipe, 'groundFirst' | 'start' | 'randomness'> {
  /** In place of the rules' own. */
  weights?: number[];
  /** In place of the rules' own. */
  boundary?: Rules['boundary'];
  wrap?: Wrap;
  /** By cell, the only tiles for it. Those of weight 0 must be among the `extras` too. */
  pins?: Map<number, number[]>;
  /** By cell, tiles that may stand there even with weight 0. */
  extras?: Map<number, number[]>;
  /** The grid is a piece of something larger, and so is swept in blocks however small it is. */
  isPart?: boolean;
  /** Propagates in full before the first choice, and with no horizon after it, which is slower and proves more. */
  isThorough?: boolean;
  /** Narrows cells before anything propagates: see `holding`. */
  hold?: (wave: Wave) => void;
  /** By cell, the tile of a finished grid that the search is to mend: see `layBase`. */
  base?: ArrayLike<number>;
}

/** Whether something may happen or be fixed far ahead of the sweep, which a horizon would hide. */
export const looksFar = ({ constraints, pins, hold, wrap, start, randomness, isThorough }: Problem): boolean =>
  !!(constraints?.length || pins?.size || hold || wrap?.[2] || start || randomness || isThorough);
