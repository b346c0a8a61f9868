// Cells, boxes and faces as SVG paths.
import { type Box, type Face, isSide, type Vec3 } from '#model';
import type { Lens, Spot } from './lens.ts';
import { outlineOf } from './outline.ts';

/** The cells round a corner are found at so many points this near to it. */
const [PROBES, PROBE_RADIUS] = [12, 0.1];

export const cellBox = (at: Vec3): Box => ({ at, size: [1, 1, 1] });

const raised = (points: Vec3[], by: number): Vec3[] => points.map(([x, y, z]) => [x, y + by, z]);

/** The upright faces over an outline. Seen from outside, their corners go clockwise. */
const wallsOn = (outline: Vec3[], height: number): Vec3[][] =>
  outline.map((start, index) => {
    const end = outline[index + 1] ?? outline[0];
    return [start, end, ...raised([end, start], height)];
  });

/** A polygon on the screen; nothing if a corner is behind the camera. */
function spotsOf(lens: Lens, polygon: Vec3[]): Spot[] {
  const spots = polygon.map(lens.project);
  return spots.every((spot) => spot !== undefined) ? spots : [];
}

const isClockwise = (spots: Spot[]): boolean =>
  spots.reduce((area, [x, y], index) => {
    const [nextX, nextY] = spots[index + 1] ?? spots[0];
    return area + x * nextY - nextX * y;
  }, 0) > 0;

const pathOf = (spots: Spot[]): string => (spots.length > 0 ? `M${spots.join('L')}Z` : '');

export function facePath(lens: Lens, at: Vec3, face: Face): string {
  const floor = lens.grid.floorOf(at);
  const polygon = isSide(face) ? wallsOn(floor, 1)[lens.grid.sides.indexOf(face)] : raised(floor, +(face === 'top'));
  return pathOf(spotsOf(lens, polygon));
}

/** The outline of a box's floor, raised by `height`. Sides that run behind the camera are left out. */
export const footprintPath = (lens: Lens, box: Box, height = 0): string =>
  wallsOn(raised(outlineOf(lens.grid, box), height), 0)
    .map(([start, end]) => spotsOf(lens, [start, end]))
    .map((spots) => (spots.length > 0 ? `M${spots.join('L')}` : ''))
    .join('');

/** The faces of a prism that look at the camera. */
const prismPath = (lens: Lens, floor: Vec3[], height: number): string =>
  [floor.toReversed(), raised(floor, height), ...wallsOn(floor, height)]
    .map((polygon) => spotsOf(lens, polygon))
    .filter(isClockwise)
    .map(pathOf)
    .join('');

export const boxesPath = (lens: Lens, boxes: Box[]): string =>
  boxes.map((box) => prismPath(lens, outlineOf(lens.grid, box), box.size[1])).join('');

/** The block round a corner of the grid reaches to the middles of the cells that meet there, and not below the ground. */
export function blockPath(lens: Lens, [x, y, z]: Vec3): string {
  const { grid, ground } = lens;
  const bottom = Math.max(ground, y - 0.5);
  const middles = new Map<string, Vec3>();
  for (let probe = 0; probe < PROBES; probe++) {
    const angle = (2 * Math.PI * (probe + 0.5)) / PROBES;
    const middle = grid.centre(
      grid.cellAt([x + PROBE_RADIUS * Math.cos(angle), 0, z + PROBE_RADIUS * Math.sin(angle)]),
    );
    middles.set(`${middle}`, [middle[0], bottom, middle[2]]);
  }
  return prismPath(lens, [...middles.values()], Math.max(0, y + 0.5 - bottom));
}
