import { type Face, isSide, type Vec3 } from '#model';
import type { Mesh } from './mesh.ts';
import { type Cell, crossings, type Point, pointBehind, SKIN } from './section.ts';

/** An open mesh hides a point when it wraps this far round it. */
const BEHIND = 0.045;
/** Where a face is tried: off its middle lines, along which edges often run. */
const SPOTS: Point[] = [
  [-0.29, -0.23],
  [0.27, -0.31],
  [0.02, 0.3],
];

/** A top or bottom that is narrower than a square has its spots nearer the middle. */
function spotsOn({ grid }: Cell, face: Face): Point[] {
  const scale = isSide(face) ? 1 : 2 * Math.hypot(...grid.faceCentre(grid.sides[0]));
  return SPOTS.map(([right, up]) => [scale * right, scale * up]);
}

/**
 * How far a mesh wraps round a point from behind: 1 inside a closed mesh and 0 outside; between 0 and 1 behind an
 * open one, and below 0 in front. This is the generalised winding number.
 */
function winding({ corners }: Mesh, [x, y, z]: Vec3): number {
  let angle = 0;
  for (let at = 0; at < corners.length; at += 9) {
    const ax = corners[at] - x;
    const ay = corners[at + 1] - y;
    const az = corners[at + 2] - z;
    const bx = corners[at + 3] - x;
    const by = corners[at + 4] - y;
    const bz = corners[at + 5] - z;
    const cx = corners[at + 6] - x;
    const cy = corners[at + 7] - y;
    const cz = corners[at + 8] - z;
    const a = Math.sqrt(ax * ax + ay * ay + az * az);
    const b = Math.sqrt(bx * bx + by * by + bz * bz);
    const c = Math.sqrt(cx * cx + cy * cy + cz * cz);
    const volume = ax * (by * cz - bz * cy) + ay * (bz * cx - bx * cz) + az * (bx * cy - by * cx);
    const spread =
      a * b * c +
      (ax * bx + ay * by + az * bz) * c +
      (bx * cx + by * cy + bz * cz) * a +
      (cx * ax + cy * ay + cz * az) * b;
    angle += Math.atan2(volume, spread);
  }
  return angle / (2 * Math.PI);
}

/** Whether all of a face is shut off from the neighbour by one of the mesh's surfaces, as a ceiling shuts off a top. */
export const isWalled = (mesh: Mesh, cell: Cell, face: Face): boolean =>
  spotsOn(cell, face).every((spot) => crossings(mesh, cell, face, spot).some(({ deepest }) => deepest < SKIN));

/** Whether most of a face lies behind the mesh's surfaces, or it is walled. */
export function isSolid(mesh: Mesh, cell: Cell, face: Face): boolean {
  const points = spotsOn(cell, face).map((spot) => pointBehind(cell, face, spot, SKIN));
  const [first, second] = points.slice(0, 2).map((point) => winding(mesh, point) > BEHIND);
  const isBehind = first === second ? first : winding(mesh, points[2]) > BEHIND;
  return isBehind || isWalled(mesh, cell, face);
}
