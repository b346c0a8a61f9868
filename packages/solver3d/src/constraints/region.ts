import type { Constraint } from '../core/constraint.ts';
import type { Vec3 } from '../model/faces.ts';
import { hashSeed, mix } from '../model/random.ts';
import type { Area } from '../model/recipe.ts';
import { noise, smooth } from './noise.ts';

/** Where a grid lies in its world. */
export interface Setting {
  seed: number;
  /** Only a window of an endless world has one. */
  origin?: Vec3;
}

const isBetween = (value: number, min = Number.NEGATIVE_INFINITY, max = Number.POSITIVE_INFINITY): boolean =>
  value >= min && value <= max;

const isInBox = ({ box }: Area, axis: number, at: number): boolean =>
  !box || isBetween(at - box.at[axis], 0, box.size[axis] - 1);

/** By column, whether it crosses the area. */
function columnsOf(area: Area, [sizeX, , sizeZ]: Vec3, { seed, origin }: Setting): Uint8Array {
  const { radius, noise: field } = area;
  const noiseSeed = mix(hashSeed(seed), field?.seed ?? 0);
  return new Uint8Array(sizeX * sizeZ).map((_, column) => {
    const x = (column % sizeX) + (origin?.[0] ?? 0);
    const z = Math.floor(column / sizeX) + (origin?.[2] ?? 0);
    const across = Math.abs((2 * x + 1) / sizeX - 1);
    const along = Math.abs((2 * z + 1) / sizeZ - 1);
    if (!isInBox(area, 0, x) || !isInBox(area, 2, z)) return 0;
    if (radius && !isBetween(Math.sqrt(across * across + along * along), ...radius)) return 0;
    if (!field) return 1;
    const faded = (out: number): number => (field.fade && !origin ? smooth(Math.min(1, (1 - out) / field.fade)) : 1);
    return +isBetween(
      noise(noiseSeed, x / field.scale, z / field.scale) * faded(across) * faded(along),
      field.min,
      field.max,
    );
  });
}

/** Within an area only the `allowed` tiles stand, and `factors` by tile lean on their weights. */
export const region =
  (area: Area, setting: Setting, allowed?: (tile: number) => boolean, factors?: number[]): Constraint =>
  (board) => {
    const columns = columnsOf(area, board.size, setting);
    const layers = Array.from(
      { length: board.size[1] },
      (_, y) => isInBox(area, 1, y) && isBetween(y, ...(area.height ?? [])),
    );
    const holds = (cell: number): boolean =>
      columns[cell % columns.length] === 1 && layers[Math.floor(cell / columns.length)];
    if (allowed) {
      const set = board.tiles(allowed);
      for (let cell = 0; cell < board.cellCount; cell++) if (holds(cell)) board.keep(cell, set);
    }
    const list = factors && Float64Array.from(factors);
    return list ? { weigh: (cell) => (holds(cell) ? list : undefined) } : {};
  };
