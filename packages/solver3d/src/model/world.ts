import type { Pose } from '../grid/cell-shape.ts';
import type { Vec3 } from '../grid/places.ts';
import type { Plan } from '../grid/plan.ts';
import type { GridName } from '../grid/tiling.ts';
import type { Recipe } from './recipe.ts';

/** What stands in a cell. */
export interface PaletteEntry extends Pose {
  module: string;
  /** Which cell of a multi-cell module this is. */
  part?: Vec3;
}

export const MARK_KINDS = ['start', 'goal', 'lock', 'key'] as const;

export type MarkKind = (typeof MARK_KINDS)[number];

/** A cell that has a part in a quest. */
export interface Mark {
  kind: MarkKind;
  at: Vec3;
  /** Pairs a key with its lock. They count from 0, in the order in which the locks are met. */
  id?: number;
  /** A module whose model is drawn here, over what stands in the cell. */
  model?: string;
}

/** A generated world, ready for `JSON.stringify`. */
export interface World {
  format: 'mortise-world';
  version: 1;
  /** `box` when left out. */
  grid?: GridName;
  /** The quads that the world stands on, if they are not squares. Its size is then `[quads, layers, 1]`. */
  plan?: Plan;
  size: Vec3;
  seed: number;
  palette: PaletteEntry[];
  /** An index into `palette` for each cell. Cell `(x, y, z)` is at `(y * sizeZ + z) * sizeX + x`. */
  cells: number[];
  /** Tells whether the table has changed since. */
  tableHash?: string;
  /** What the world was made from, so that edits keep to it. */
  recipe?: Recipe;
  /** The places of the recipe's quest. */
  marks?: Mark[];
  /** For a window of an endless world: where its cell `(0, 0, 0)` lies. */
  origin?: Vec3;
}
