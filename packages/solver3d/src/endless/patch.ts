import { cellCount, cellIndex, type Vec3 } from '../grid/places.ts';

/** The least side of a quarter, as a share of the whole patch's. */
const QUARTER_SIDE = 0.6;

/** A rectangle of whole columns in an endless world. */
export interface Columns {
  origin: Vec3;
  size: Vec3;
}

/** Columns with their tiles. */
export interface Patch extends Columns {
  tiles: Uint16Array;
}

export const emptyPatch = (origin: Vec3, size: Vec3): Patch => ({
  origin,
  size,
  tiles: new Uint16Array(cellCount(size)),
});

/** Copies the columns that two patches have in common. */
export function copyOverlap(from: Patch, to: Patch): void {
  const [[west, east], [north, south]] = [0, 2].map((axis) => [
    Math.max(from.origin[axis], to.origin[axis]),
    Math.min(from.origin[axis] + from.size[axis], to.origin[axis] + to.size[axis]),
  ]);
  const rowOf = ({ origin, size }: Patch, y: number, z: number): number =>
    cellIndex(size, west - origin[0], y, z - origin[2]) | 0;
  const width = (east - west) | 0;
  for (let y = 0; y < to.size[1]; y++)
    for (let z = north; z < south; z++) {
      const source = rowOf(from, y, z);
      const target = rowOf(to, y, z);
      for (let x = 0; x < width; x++) to.tiles[target + x] = from.tiles[source + x];
    }
}

/** Fills a patch with copies of one that wraps round. */
export function tileWith(motif: Patch, to: Patch): void {
  const [sideX, , sideZ] = motif.size;
  for (let z = Math.floor(to.origin[2] / sideZ) * sideZ; z < to.origin[2] + to.size[2]; z += sideZ)
    for (let x = Math.floor(to.origin[0] / sideX) * sideX; x < to.origin[0] + to.size[0]; x += sideX)
      copyOverlap({ ...motif, origin: [x, 0, z] }, to);
}

/** By cell: the patch's tile in its outermost columns, and -1 within. */
export function rimOf({ size, tiles }: Patch): Int32Array {
  const rim = new Int32Array(tiles);
  for (let y = 0; y < size[1]; y++)
    for (let z = 1; z < size[2] - 1; z++) rim.fill(-1, cellIndex(size, 1, y, z), cellIndex(size, size[0] - 1, y, z));
  return rim;
}

/** Four rectangles that cover a patch. They overlap, so that the rim of each lies within another or on the patch's own. */
export function quartersOf({ origin, size }: Columns, period: Vec3): Columns[] {
  const [xs, zs] = [0, 2].map((axis) => {
    // Whole periods of the grid, so that each quarter begins with the same kind of cell as the patch.
    const offset = period[axis] * Math.floor((size[axis] * (1 - QUARTER_SIDE)) / period[axis]);
    return [0, offset].map((start) => ({ at: origin[axis] + start, length: size[axis] - offset }));
  });
  return zs.flatMap((z) => xs.map((x): Columns => ({ origin: [x.at, 0, z.at], size: [x.length, size[1], z.length] })));
}
