import { type Box, type Grid, isWithin, type Side, type Vec3 } from '#model';

/** The corners round a box's floor, clockwise as seen from above. On boxes there are four; other grids have jagged sides. */
export function outlineOf(grid: Grid, box: Box): Vec3[] {
  const isOuter = (at: Vec3, side: Side): boolean => !isWithin(box.size, grid.step(at, side), box.at);
  const next = (side: Side): Side => grid.sides[grid.cornersOf(side)[1]];
  const first = grid.sides.find((side) => isOuter(box.at, side)) as Side;
  const corners: Vec3[] = [];
  let [at, side] = [box.at, first];
  do {
    corners.push(grid.floorOf(at)[grid.cornersOf(side)[0]]);
    // Turn about the side's far corner, from cell to cell, until the next outer side.
    side = next(side);
    while (!isOuter(at, side)) [at, side] = [grid.step(at, side), next(grid.opposite(side) as Side)];
  } while (`${at}` !== `${box.at}` || side !== first);
  return corners.filter(
    (corner, index) => !liesBetween(corners.at(index - 1) as Vec3, corner, corners[index + 1] ?? corners[0]),
  );
}

const liesBetween = (before: Vec3, corner: Vec3, after: Vec3): boolean =>
  Math.hypot(before[0] + after[0] - 2 * corner[0], before[2] + after[2] - 2 * corner[2]) < 1e-6;
