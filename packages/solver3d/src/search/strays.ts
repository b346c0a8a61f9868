import { byAxis, cellIndex } from '../grid/places.ts';
import type { Wave } from '../kernel/wave.ts';
import type { Random } from '../model/random.ts';
import type { Problem } from './problem.ts';

/**
 * Returns a source of the cells that are decided out of order: the starting ones, and those that randomness picks.
 * It gives an open cell, or -1 to leave this step to the order.
 */
export function strays(wave: Wave, random: Random, { size, start, randomness = 0 }: Problem): () => number {
  const { cells } = wave;
  const length = !start ? 0 : start === 'scattered' ? 2 + Math.round(Math.sqrt(size[0] * size[2]) / 8) : 1;
  const starts = Array.from({ length }, () => {
    const [x, , z] = byAxis((axis) => (start === 'middle' ? size[axis] >> 1 : random.below(size[axis])));
    // The lowest open cell of the column: a start in mid-air would be hard to build up to.
    let y = 0;
    while (y < size[1] - 1 && cells[cellIndex(size, x, y, z)] < 0) y++;
    return cellIndex(size, x, y, z);
  });
  return () => {
    const isRandom = random.fraction() < randomness && wave.decided < cells.length;
    while (starts.length > 0 || isRandom) {
      const cell = starts.pop() ?? random.below(cells.length);
      if (cells[cell] > 0) return cell;
    }
    return -1;
  };
}
