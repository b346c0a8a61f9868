// The cells that a pointer's movements mean, on any grid.
import { type Box, byAxis, cross, difference, forEachCell, type Grid, isSide, type Vec3 } from '#model';

export const distance = (from: Vec3, to: Vec3): number => Math.hypot(...difference(to, from));

/** The item that costs least, if there is any. */
export const least = <T>(items: T[], cost: (item: T) => number): T | undefined =>
  items.toSorted((a, b) => cost(a) - cost(b))[0];

/** The cells of a map that a round brush of this width covers. An even width has its middle at a corner of the cell. */
export function dab(grid: Grid, size: Vec3, at: Vec3, width: number): Vec3[] {
  const [east, south] = width % 2 === 1 ? [0, 0] : grid.outline[2];
  const middle = grid.pointIn(at, [east, 0, south]);
  const cells: Vec3[] = [];
  for (const box of grid.boxesNear(size, middle, middle, width))
    forEachCell(size, box, (_, ...place) => {
      if (place[1] === at[1] && distance(grid.centre(place), middle) < width / 2) cells.push(place);
    });
  return cells;
}

/** The cells from one to another of its layer, each sharing a side with the last, so that a road has no gaps. */
export function line(grid: Grid, from: Vec3, to: Vec3): Vec3[] {
  const [start, end] = [grid.centre(from), grid.centre(to)];
  const left = (at: Vec3): number => distance(grid.centre(at), end);
  const aside = (at: Vec3): number => Math.hypot(...cross(difference(grid.centre(at), start), difference(end, start)));
  const cells = [from];
  for (let at = from; left(at) > 0; cells.push(at)) {
    const nearer = grid.faces
      .filter(isSide)
      .map((side) => grid.step(at, side))
      .filter((next) => (grid.isPeriodic || next[0] >= 0) && left(next) < left(at));
    at = least(nearer, aside) ?? to;
  }
  return cells;
}

/** The box of whole columns that has these two cells at its corners. */
export const columnsBetween = (size: Vec3, from: Vec3, to: Vec3): Box => ({
  at: byAxis((axis) => (axis === 1 ? 0 : Math.min(from[axis], to[axis]))),
  size: byAxis((axis) => (axis === 1 ? size[1] : Math.abs(from[axis] - to[axis]) + 1)),
});

/** The place in a map that is nearest to one that may lie outside it. */
export const nearestCell = (size: Vec3, at: Vec3): Vec3 =>
  byAxis((axis) => Math.max(0, Math.min(size[axis] - 1, Math.floor(at[axis]))));

/** Whether a place lies in a map, or at most `margin` cells outside it. */
export const isNearMap = (size: Vec3, at: Vec3, margin: number): boolean =>
  nearestCell(size, at).every((inside, axis) => Math.abs(inside - at[axis]) <= margin);
