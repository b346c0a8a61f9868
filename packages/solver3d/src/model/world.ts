import type { Vec3 } from './faces.ts';
import type { Recipe } from './recipe.ts';
import type { Pose } from './turns.ts';

/** What stands in a cell. */
export interface PaletteEntry extends Pose {
  module: string;
  /** Which cell of a multi-cell module this is. */
  part?: Vec3;
}

/** A generated world, ready for `JSON.stringify`. */
export interface World {
  format: 'mortise-world';
  version: 1;
  size: Vec3;
  seed: number;
  palette: PaletteEntry[];
  /** An index into `palette` for each cell. Cell `(x, y, z)` is at `(y * sizeZ + z) * sizeX + x`. */
  cells: number[];
  /** Tells whether the table has changed since. */
  tableHash?: string;
  /** What the world was made from, so that edits keep to it. */
  recipe?: Recipe;
  /** For a window of an endless world: where its cell `(0, 0, 0)` lies. */
  origin?: Vec3;
}
