import type { Face } from './faces.ts';

/** The solver's input: numbered tiles, and which may stand beside which. */
export interface Rules {
  /** One for each tile. A tile of weight 0 stands only where it is pinned. */
  weights: number[];
  /** `east[a]` lists the tiles that may stand east of tile `a`. The reverse faces follow. */
  allowed: Record<'east' | 'top' | 'south', number[][]>;
  /** The only tiles that may touch each side of the grid. */
  boundary?: Partial<Record<Face, number[]>>;
  /** The only tiles for the layers between bottom and top. */
  between?: number[];
}

export const ORDERS = ['entropy', 'count', 'scanline'] as const;

/** Which cell is decided next: the one of least Shannon entropy, the one with fewest tiles left, or the next in line. */
export type Order = (typeof ORDERS)[number];
