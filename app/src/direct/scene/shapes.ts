// Cells, boxes and faces as SVG paths.
import { type Box, type Face, forEachCell, GRIDS, isSide, PlanGrid, type Vec3 } from '#model';
import { distance } from '../edit/cells.ts';
import type { Lens, Spot } from './lens.ts';
import { outlineOf } from './outline.ts';

const raised = (points: Vec3[], by: number): Vec3[] => points.map(([x, y, z]) => [x, y + by, z]);

const edgesOf = <Point>(polygon: Point[]): [Point, Point][] =>
  polygon.map((start, index) => [start, polygon[index + 1] ?? polygon[0]]);

/** The upright faces between a floor and a ceiling. Seen from outside, their corners go clockwise. */
const wallsBetween = (floor: Vec3[], ceiling: Vec3[]): Vec3[][] =>
  edgesOf(ceiling).map((top, index) => [...edgesOf(floor)[index], ...top.toReversed()]);

const ceilingOf = ({ grid }: Lens, [x, y, z]: Vec3): Vec3[] => grid.floorOf([x, y + 1, z]);

/** On a plan, a box is measured on straight squares that lie over it. */
const floorOfBox = ({ grid }: Lens, box: Box): Vec3[] => outlineOf(grid.isPeriodic ? grid : GRIDS.box, box);

/** A polygon on the screen; nothing if a corner is behind the camera. */
function spotsOf(lens: Lens, polygon: Vec3[]): Spot[] {
  const spots = polygon.map(lens.project);
  return spots.every((spot) => spot !== undefined) ? spots : [];
}

const isClockwise = (spots: Spot[]): boolean =>
  edgesOf(spots).reduce((area, [[x, y], [nextX, nextY]]) => area + x * nextY - nextX * y, 0) > 0;

const pathOf = (spots: Spot[]): string => (spots.length > 0 ? `M${spots.join('L')}Z` : '');

/** Lines that run behind the camera are left out. */
export const linesPath = (lens: Lens, lines: Vec3[][]): string =>
  lines
    .map((line) => spotsOf(lens, line))
    .map((spots) => (spots.length > 0 ? `M${spots.join('L')}` : ''))
    .join('');

/** The faces of a prism that look at the camera. */
const prismPath = (lens: Lens, floor: Vec3[], ceiling: Vec3[]): string =>
  [floor.toReversed(), ceiling, ...wallsBetween(floor, ceiling)]
    .map((polygon) => spotsOf(lens, polygon))
    .filter(isClockwise)
    .map(pathOf)
    .join('');

export function facePath(lens: Lens, at: Vec3, face: Face): string {
  const [floor, ceiling] = [lens.grid.floorOf(at), ceilingOf(lens, at)];
  const level = face === 'top' ? ceiling : floor;
  return pathOf(spotsOf(lens, isSide(face) ? wallsBetween(floor, ceiling)[lens.grid.cornersOf(face)[0]] : level));
}

export const cellsPath = (lens: Lens, cells: Vec3[]): string =>
  cells.map((at) => prismPath(lens, lens.grid.floorOf(at), ceilingOf(lens, at))).join('');

export function boxPath(lens: Lens, box: Box): string {
  const floor = floorOfBox(lens, box);
  return prismPath(lens, floor, raised(floor, box.size[1]));
}

export const footprintPath = (lens: Lens, box: Box): string => linesPath(lens, edgesOf(floorOfBox(lens, box)));

/** The edge of the world where it meets the ground, as pairs of points. */
export function edgeLines({ grid, size, ground }: Lens): Vec3[][] {
  const edges =
    grid instanceof PlanGrid
      ? grid.across.flatMap((sides, quad) => edgesOf(grid.floorOf([quad, 0, 0])).filter((_, side) => !sides[side]))
      : edgesOf(outlineOf(grid, { at: [0, 0, 0], size }));
  return edges.map((edge) => raised(edge, ground));
}

/** The block round a corner at this level reaches to the middles of the cells that meet there. */
export function blockPath(lens: Lens, corner: Vec3, level: number): string {
  const { grid, size } = lens;
  const columns = new Map<string, Vec3>();
  for (const box of grid.boxesNear(size, corner, corner, 1))
    forEachCell(size, box, (_, x, _y, z) => {
      if (grid.floorOf([x, level, z]).some((each) => distance(each, corner) < 1e-6))
        columns.set(`${[x, z]}`, [x, level, z]);
    });
  const bearing = (at: Vec3): number => Math.atan2(grid.centre(at)[2] - corner[2], grid.centre(at)[0] - corner[0]);
  const round = [...columns.values()].sort((a, b) => bearing(a) - bearing(b));
  const middles = (rise: number): Vec3[] => round.map((at) => grid.pointIn(at, [0, rise, 0]));
  return prismPath(lens, middles(level > 0 ? -1 : -0.5), middles(0));
}
