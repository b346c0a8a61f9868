import type { Face } from '../grid/faces.ts';
import type { PlanGrid } from '../grid/plan-grid.ts';
import type { GridName } from '../grid/tiling.ts';

/** The solver's input: numbered tiles, and which may stand beside which. */
export interface Rules {
  /** `box` when left out. */
  grid?: GridName;
  /** Never stored: see `onPlan`. */
  planGrid?: PlanGrid;
  /** One for each tile. A tile of weight 0 stands only where it is pinned. */
  weights: number[];
  /**
   * `east[a]` lists the tiles that may stand east of tile `a`. The keys are the grid's `forwardFaces`, which on boxes
   * are `east`, `top` and `south`. The reverse faces follow.
   */
  allowed: Record<string, number[][]>;
  /** By face, the only tiles that may point out of the map with it. */
  boundary?: Partial<Record<Face, number[]>>;
  /** The only tiles for the layers between bottom and top. */
  between?: number[];
}

export const ORDERS = ['entropy', 'count', 'scanline'] as const;

/** Which cell is decided next: the one of least Shannon entropy, the one with fewest tiles left, or the next in line. */
export type Order = (typeof ORDERS)[number];
