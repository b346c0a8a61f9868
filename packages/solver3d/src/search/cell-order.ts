import type { Box } from '../grid/places.ts';

/** Chooses the cell to decide next, within one box at a time. */
export interface CellOrder {
  enter(box: Box): void;
  /** An open cell of the box; -1 when none is left. */
  next(): number;
  /** Hears of the changes in this stretch of the trail, whether just made or just undone. */
  notice(from: number, to: number): void;
  /** Hears that the choice in this cell, and every later one, was taken back. -1 is a choice that it didn't make. */
  rewind(cell: number): void;
}
