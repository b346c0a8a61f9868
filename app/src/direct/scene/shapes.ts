// Boxes and faces of the grid as SVG paths.
import { type Box, byAxis, FACES, type Face, type Vec3 } from '#model';
import type { Lens, Spot } from './lens.ts';

const SQUARE = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export const cellBox = (at: Vec3): Box => ({ at, size: [1, 1, 1] });

export const middleOf = (at: Vec3): Vec3 => byAxis((axis) => at[axis] + 0.5);

/** A face's corners on the screen. Seen from outside the box, they go clockwise. */
function corners(lens: Lens, { at, size }: Box, face: Face): Spot[] {
  const index = FACES.indexOf(face);
  const [normal, isHigh] = [index >> 1, index % 2 === 0];
  const spots = (isHigh ? SQUARE.toReversed() : SQUARE).map(([u, v]) =>
    lens.project(byAxis((axis) => at[axis] + size[axis] * [Number(isHigh), u, v][(axis - normal + 3) % 3])),
  );
  return spots.every((spot) => spot !== undefined) ? spots : [];
}

const isClockwise = ([a, b, c]: Spot[]): boolean =>
  a !== undefined && (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]);

const pathOf = (spots: Spot[]): string => (spots.length > 0 ? `M${spots.join('L')}Z` : '');

export const facePath = (lens: Lens, box: Box, face: Face): string => pathOf(corners(lens, box, face));

/** The faces of these boxes that look at the camera. */
export const boxesPath = (lens: Lens, boxes: Box[]): string =>
  boxes
    .flatMap((box) =>
      FACES.map((face) => corners(lens, box, face))
        .filter(isClockwise)
        .map(pathOf),
    )
    .join('');
