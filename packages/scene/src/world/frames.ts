import type { World } from '#model';
import { nextTask } from '../nextTask.ts';

/** A world without its cells: what is known of it when a run begins. */
export type Layout = Pick<World, 'size' | 'seed' | 'palette' | 'origin'>;

/** Cells and their new values: an index into the palette, or for an open cell, minus its number of candidates. */
export interface Changes {
  cells: Uint32Array;
  values: Int32Array;
}

const CELLS_AT_A_TIME = 256;
const SLICE_MILLISECONDS = 8;

/** The changes that fill every cell of a world. */
export const changesOf = ({ cells }: World): Changes => ({
  cells: new Uint32Array(cells.length).map((_, cell) => cell),
  values: Int32Array.from(cells),
});

/** Hands changes on a few at a time, pausing so that a large lot never holds up input or drawing. */
export async function inSlices(
  { cells, values }: Changes,
  take: (some: Changes) => void,
  signal?: AbortSignal,
): Promise<void> {
  let began = performance.now();
  for (let at = 0; at < cells.length; at += CELLS_AT_A_TIME) {
    if (performance.now() - began > SLICE_MILLISECONDS) {
      await nextTask();
      began = performance.now();
    }
    signal?.throwIfAborted();
    take({ cells: cells.subarray(at, at + CELLS_AT_A_TIME), values: values.subarray(at, at + CELLS_AT_A_TIME) });
  }
}
