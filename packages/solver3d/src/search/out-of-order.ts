import { SIDES_BY_AXIS } from '../grid/faces.ts';
import { byAxis, cellIndex, type Vec3 } from '../grid/places.ts';
import type { Wave } from '../kernel/wave.ts';
import type { Random } from '../model/random.ts';
import type { Problem } from './problem.ts';

/** Scattered starts lie about so many cells apart along the map's side. */
const SCATTERING = 8;

function startingPlaces({ size, start }: Problem, random: Random): Vec3[] {
  if (!start) return [];
  const anywhere = (): Vec3 => [random.below(size[0]), 0, random.below(size[2])];
  if (start === 'random') return [anywhere()];
  if (start === 'scattered')
    return Array.from({ length: 2 + Math.round(Math.sqrt(size[0] * size[2]) / SCATTERING) }, anywhere);
  // The middle of the map's floor, or of one of its sides.
  return [
    byAxis((axis) => {
      const end = (SIDES_BY_AXIS[axis] as string[]).indexOf(start);
      return end >= 0 ? end * (size[axis] - 1) : axis === 1 ? 0 : size[axis] >> 1;
    }),
  ];
}

/**
 * Returns a source of the cells that are decided out of order, if there are any: the starting ones, and those that
 * randomness picks. It gives an open cell, or -1 to leave this step to the order.
 */
export function outOfOrder(wave: Wave, random: Random, problem: Problem): (() => number) | undefined {
  const { cells } = wave;
  const { size, first, randomness = 0 } = problem;
  const starts = startingPlaces(problem, random).map(([x, y, z]) => {
    // The lowest open cell from there up: a start in mid-air would be hard to build up to.
    while (y < size[1] - 1 && cells[cellIndex(size, x, y, z)] < 0) y++;
    return cellIndex(size, x, y, z);
  });
  if (first !== undefined) starts.push(first);
  if (starts.length === 0 && randomness === 0) return undefined;
  return () => {
    const isRandom = randomness > 0 && random.fraction() < randomness && wave.decided < cells.length;
    while (starts.length > 0 || isRandom) {
      const cell = starts.pop() ?? random.below(cells.length);
      if (cells[cell] > 0) return cell;
    }
    return -1;
  };
}
