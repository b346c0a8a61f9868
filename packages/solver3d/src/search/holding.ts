import type { Wave } from '../kernel/wave.ts';

/** Holds each cell to its tile in `tiles`, except where that is -1. Far cheaper than as many pins. */
export const holding =
  (tiles: Int32Array) =>
  ({ cells, domains }: Wave): void => {
    for (let cell = 0; cell < cells.length; cell++)
      if (tiles[cell] >= 0) cells[cell] = domains.intersect(cells[cell], tiles[cell] + 1);
  };
