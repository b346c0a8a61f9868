import type { Pose } from './cell-shape.ts';
import { isSide, type Side } from './faces.ts';
import type { Grid } from './grid.ts';
import type { Lattice } from './lattice.ts';
import { byAxis, cellIndex, cellPlace, isWithin, type Vec3 } from './places.ts';
import { PlanGrid } from './plan-grid.ts';
import { sum } from './vectors.ts';

/** A corner of something, by its index among a grid's `corners`. */
type Corner<Of> = [of: Of, corner: number];

/** The same corner as each of the cells round it knows it. `across` gives the cell beyond a side, if there is one. */
function around<Of>(grid: Grid, start: Corner<Of>, across: (of: Of, side: Side) => Of | undefined): Corner<Of>[] {
  const found = new Map([[`${start}`, start]]);
  for (const [of, corner] of found.values())
    for (const side of grid.faces.filter(isSide)) {
      const end = grid.cornersOf(side).indexOf(corner);
      const other = end < 0 ? undefined : across(of, side);
      if (other === undefined) continue;
      // The side that touches this one has the same two corners the other way round.
      const next: Corner<Of> = [other, grid.cornersOf(grid.opposite(side) as Side)[1 - end]];
      found.set(`${next}`, next);
    }
  return [...found.values()];
}

/**
 * The cells that meet at a lower corner of the cell at a place, which may itself lie just outside the map. Each comes
 * with the index that the corner has among a prototype's `corners`: the lower ones, and then the upper.
 */
export function cellsAtCorner(lattice: Lattice, at: Vec3, corner: number): Corner<number>[] {
  const { grid, size, wrap } = lattice;
  const inside = around<Vec3>(grid, [[at[0], 0, at[2]], corner], (place, side) => grid.step(place, side)).find(
    ([place]) => isWithin(size, place),
  );
  if (!inside || (!grid.isPeriodic && !isWithin(size, [at[0], 0, at[2]])) || at[1] < 0 || at[1] > size[1]) return [];
  const columns = around(grid, [cellIndex(size, ...inside[0]), inside[1]], (cell, side) => {
    const other = lattice.neighbour(cell, grid.faces.indexOf(side));
    return other < 0 ? undefined : other;
  });
  return [at[1], at[1] - 1].flatMap((y, isBelow) => {
    const layer = wrap[1] ? (y + size[1]) % size[1] : y;
    if (layer < 0 || layer >= size[1]) return [];
    return columns.map(
      ([cell, index]): Corner<number> => [cell + cellIndex(size, 0, layer, 0), index + isBelow * grid.corners.length],
    );
  });
}

/** An upright line through a map, at a cell's centre or at a corner: its place, and its point on the ground. */
export interface Column {
  at: Vec3;
  point: Vec3;
}

/** A corner has the place of the cell that lies just south-east of it, which on boxes makes it that cell's north-western one. */
const placeOfCorner = (grid: Grid, [x, , z]: Vec3): Vec3 => grid.cellAt([x + 0.01, 0, z + 0.1]);

/** Corners of any grid lie on whole twelfths of a cell, or further apart than that. */
const KEY_STEPS = 12;

/** The upright edges of a map's cells, each once, and by ground cell those at its corners. */
export function cornerColumns({ grid, size, wrap, origin }: Lattice): { columns: Column[]; byCell: number[][] } {
  if (grid instanceof PlanGrid) {
    const columns = grid.points.map((point) => ({ at: byAxis((axis) => Math.round(point[axis])), point }));
    return { columns, byCell: grid.plan.quads };
  }
  const columns: Column[] = [];
  const indices = new Map<number, number>();
  const [west, , north] = grid.centre(origin).map(Math.round);
  const rowLength = KEY_STEPS * (size[0] + 2);
  const keyOf = (point: Vec3): number =>
    Math.round(KEY_STEPS * (point[0] - west)) + rowLength * Math.round(KEY_STEPS * (point[2] - north));
  function addColumn(corner: Vec3): number {
    // Where a map wraps, the corners along its far side are those along its near side.
    const place = placeOfCorner(grid, corner);
    const at = byAxis((axis) => (wrap[axis] ? (place[axis] + size[axis]) % size[axis] : place[axis]));
    const [from, to] = [grid.centre(place), grid.centre(at)];
    const point = byAxis((axis) => corner[axis] + to[axis] - from[axis]);
    const index = indices.get(keyOf(point)) ?? columns.push({ at, point }) - 1;
    indices.set(keyOf(point), index);
    return index;
  }
  const indexOf = (corner: Vec3): number => indices.get(keyOf(corner)) ?? addColumn(corner);
  const floorOf = (cell: number): Vec3[] => grid.floorOf(sum(origin, cellPlace(size, cell)));
  return { columns, byCell: Array.from({ length: size[0] * size[2] }, (_, cell) => floorOf(cell).map(indexOf)) };
}

/** A prototype's list of corners, the lower ones and then the upper, as they lie in a pose. */
export function poseCorners<T>(grid: Grid, corners: T[], pose: Pose): T[] {
  const [count, back] = [grid.corners.length, grid.invert(pose)];
  return corners.map((_, index) => corners[index - (index % count) + grid.poseCorner(index % count, back)]);
}

/** Whether the upper corners of such a list are its lower ones. */
export const isPrism = (corners: string[] = []): boolean =>
  corners.every((each, index) => each === corners[index % (corners.length / 2)]);

/** The indices in such a list of a corner and of the one above or below it. */
export const endsOfColumn = ({ corners: { length } }: Grid, index: number): number[] => [
  index % length,
  (index % length) + length,
];
