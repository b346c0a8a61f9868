import type { Box } from '../grid/places.ts';

/** Chooses the cell to decide next, within one block at a time. */
export interface CellOrder {
  enter(block: Box): void;
  /** An open cell of the block; -1 when none is left. */
  next(): number;
  /** Hears of the changes in this stretch of the trail, whether just made or just undone. */
  notice(from: number, to: number): void;
  /** Hears that cells which were decided are open again. */
  rewind(): void;
}
