// Cells, boxes and faces as SVG paths.
import { type Box, type Face, isSide, type Vec3 } from '#model';
import type { Lens, Spot } from './lens.ts';
import { outlineOf } from './outline.ts';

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

/** The faces of these boxes that look at the camera. */
export const boxesPath = (lens: Lens, boxes: Box[]): string =>
  boxes
    .flatMap((box) => {
      const floor = outlineOf(lens.grid, box);
      return [floor.toReversed(), raised(floor, box.size[1]), ...wallsOn(floor, box.size[1])];
    })
    .map((polygon) => spotsOf(lens, polygon))
    .filter(isClockwise)
    .map(pathOf)
    .join('');
