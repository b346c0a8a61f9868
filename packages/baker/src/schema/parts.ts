// The cells that a module fills, which lie as the cells of a map of its size do, and what it says of each.
import {
  cellCount,
  cellIndex,
  cellPlace,
  EDGE,
  type Face,
  type Grid,
  gridOf,
  isSide,
  isWithin,
  type Pose,
  type Vec3,
} from '#model';
import { type Kit, type KitModule, ONE_CELL } from './kit.ts';

/** By rising cell index. */
export const partsOf = (size: Vec3): Vec3[] =>
  Array.from({ length: cellCount(size) }, (_, cell) => cellPlace(size, cell));

/** Where the origin of a module's model lies among its cells, in cells. */
export function pivotOf(kit: Pick<Kit, 'grid' | 'pivot'>, size: Vec3): Vec3 {
  const [x, y, z] = gridOf(kit).middleOf(size);
  return [x, kit.pivot === 'center' ? y : 0, z];
}

/** The index of the part that lies through a face of this one, unless that face is on the outside. */
export function nextPart(grid: Grid, size: Vec3, part: Vec3, face: Face): number | undefined {
  const next = grid.step(part, face);
  return isWithin(size, next) ? cellIndex(size, ...next) : undefined;
}

/** The parts that have this face on the outside, in the order that a list of labels gives them. */
export const partsOnFace = (grid: Grid, size: Vec3, face: Face): Vec3[] =>
  partsOf(size).filter((part) => nextPart(grid, size, part, face) === undefined);

/** By the index of each part that has this face on the outside, its label. */
export function labelsOnFace(grid: Grid, { size = ONE_CELL, sockets }: KitModule, face: Face): Map<number, string> {
  const labels = sockets?.[face] ?? EDGE;
  return new Map(
    partsOnFace(grid, size, face).map((part, at) => [
      cellIndex(size, ...part),
      typeof labels === 'string' ? labels : labels[at],
    ]),
  );
}

/** The materials at the corners of the part with this index: those of the bottom, and then those of the top. */
export function cornersOfPart(grid: Grid, { corners, size = ONE_CELL }: KitModule, index = 0): string[] | undefined {
  if (!corners?.length) return undefined;
  const given = Math.ceil(corners.length / cellCount(size));
  return Array.from({ length: 2 * grid.corners.length }, (_, corner) =>
    corners.length === 1 ? corners[0] : corners[index * given + (corner % given)],
  );
}

/** The same materials, by where they lie in a pose. */
export function cornersInPose(grid: Grid, corners: string[], pose: Pose): string[] {
  const [count, back] = [grid.corners.length, grid.invert(pose)];
  return corners.map((_, at) => corners[at - (at % count) + grid.poseCorner(at % count, back)]);
}

/**
 * The materials at the corners of one face. A face that touches it has the same list when it is asked `fromBeyond`,
 * since two sides that touch run in opposite directions.
 */
export function cornersOnFace(grid: Grid, corners: string[], face: Face, fromBeyond = false): string[] {
  const count = grid.corners.length;
  if (!isSide(face)) return face === 'bottom' ? corners.slice(0, count) : corners.slice(count);
  const ends = fromBeyond ? grid.cornersOf(face).toReversed() : grid.cornersOf(face);
  return ends.flatMap((corner) => [corners[corner], corners[count + corner]]);
}
