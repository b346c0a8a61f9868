// The cells that a pointer's movements mean, on any grid.
import { type Box, byAxis, type Grid, isWithin, type Vec3 } from '#model';

/** A line is moved aside by this much, so that it passes through no corner of a cell. */
const ASIDE = [1.3e-4, 0.7e-4];

/** The cells that a round brush of this width covers. An even width has its middle at a corner of the cell. */
export function dab(grid: Grid, size: Vec3, at: Vec3, width: number): Vec3[] {
  const [middleX, , middleZ] = width % 2 === 1 ? grid.centre(at) : grid.floorOf(at)[2];
  const cells: Vec3[] = [];
  for (let z = at[2] - width; z <= at[2] + width; z++)
    for (let x = at[0] - width; x <= at[0] + width; x++) {
      const [east, , south] = grid.centre([x, at[1], z]);
      if (Math.hypot(east - middleX, south - middleZ) < width / 2) cells.push([x, at[1], z]);
    }
  return cells.filter((each) => isWithin(size, each));
}

/** The cells from one to another of its layer, each sharing a side with the last, so that a road has no gaps. */
export function line(grid: Grid, from: Vec3, to: Vec3): Vec3[] {
  const [start, end] = [grid.centre(from), grid.centre(to)];
  const isToTheRight = ([x, , z]: Vec3): boolean =>
    (end[0] - start[0]) * (z - start[2] - ASIDE[1]) > (end[2] - start[2]) * (x - start[0] - ASIDE[0]);
  const cells = [from];
  for (let at = from; at[0] !== to[0] || at[2] !== to[2]; cells.push(at)) {
    // Corners go clockwise, so the line leaves by the side that runs from its left to its right.
    const rights = grid.floorOf(at).map(isToTheRight);
    const exit = rights.findIndex((isRight, corner) => !isRight && rights[grid.wrapTurn(corner + 1)]);
    at = grid.step(at, grid.sides[exit]);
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
