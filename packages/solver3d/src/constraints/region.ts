import type { Vec3 } from '../model/faces.ts';
import { hashSeed, mix } from '../model/random.ts';
import type { Area } from '../model/recipe.ts';
import type { Constraint } from '../search/constraint.ts';
import { noise, smooth } from './noise.ts';

/** Where a grid lies in its world. */
export interface Setting {
  seed: number;
  /** Only a window of an endless world has one. */
  origin?: Vec3;
}

const isBetween = (value: number, min = -Infinity, max = Infinity): boolean => value >= min && value <= max;

const isInBox = ({ box }: Area, axis: number, at: number): boolean =>
  !box || isBetween(at - box.at[axis], 0, box.size[axis] - 1);

/** Returns a test of whether a column crosses the area. It remembers its answers, and an edit asks few. */
function columnTest(area: Area, [sizeX, , sizeZ]: Vec3, { seed, origin }: Setting): (column: number) => boolean {
  const { radius, noise: field } = area;
  const noiseSeed = mix(hashSeed(seed), field?.seed ?? 0);
  const known = new Int32Array(sizeX * sizeZ);
  function crosses(column: number): boolean {
    const x = (column % sizeX) + (origin?.[0] ?? 0);
    const z = Math.floor(column / sizeX) + (origin?.[2] ?? 0);
    const across = Math.abs((2 * x + 1) / sizeX - 1);
    const along = Math.abs((2 * z + 1) / sizeZ - 1);
    if (!isInBox(area, 0, x) || !isInBox(area, 2, z)) return false;
    if (radius && !isBetween(Math.sqrt(across * across + along * along), ...radius)) return false;
    if (!field) return true;
    const faded = (out: number): number => (field.fade && !origin ? smooth(Math.min(1, (1 - out) / field.fade)) : 1);
    return isBetween(
      noise(noiseSeed, x / field.scale, z / field.scale) * faded(across) * faded(along),
      field.min,
      field.max,
    );
  }
  return (column) => {
    known[column] ||= crosses(column) ? 1 : -1;
    return known[column] > 0;
  };
}

/** Within an area only the `allowed` tiles stand, and `factors` by tile lean on their weights. */
export const region =
  (area: Area, setting: Setting, allowed?: (tile: number) => boolean, factors?: number[]): Constraint =>
  (board) => {
    const crosses = columnTest(area, board.size, setting);
    const columns = board.size[0] * board.size[2];
    const layers = Array.from(
      { length: board.size[1] },
      (_, y) => isInBox(area, 1, y) && isBetween(y, ...(area.height ?? [])),
    );
    const holds = (cell: number): boolean => layers[Math.floor(cell / columns)] && crosses(cell % columns);
    if (allowed) {
      const set = board.tiles(allowed);
      for (let cell = 0; cell < board.cellCount; cell++) if (holds(cell)) board.keep(cell, set);
    }
    return factors ? { weigh: (cell) => (holds(cell) ? factors : undefined) } : {};
  };
