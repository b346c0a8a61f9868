// The stonework of quays and terraces.
import {
  along,
  blend,
  CROSSINGS,
  type Crossing,
  floor,
  join,
  noise,
  offset,
  type Patch,
  panel,
  points,
  rectangle,
  repeat,
  type Shape,
  shade,
  sweep,
  trace,
  type Vec2,
  walls,
} from '../modelling/index.ts';
import type { Room } from './paving.ts';
import { CELL, PALETTE, STOREY, STREET } from './style.ts';

/** No two landmasses or blocks touch by a corner alone, so the town has no saddles. */
export type Bend = Exclude<Crossing, 'saddle'>;

export const BENDS: Bend[] = ['corner', 'side', 'nook'];

/** How far past the middle of its cell a quay wall stands. A terrace wall stands on the middle. */
export const QUAY = 0.45;

export function patchOf(bend: Bend, outward = 0): Patch {
  const [{ edge, rest }] = trace(CROSSINGS[bend], CELL, 1.8);
  return { edge: offset(edge, outward, false), rest };
}

/** Room within the region of a bend, at least `margin` from its edge; with a negative `sign`, room outside it. */
export function roomIn(bend: Bend, margin: number, sign = 1): Room {
  const depths = { corner: Math.min, side: (_: number, z: number) => z, nook: Math.max };
  return (x, z) => sign * depths[bend](-x, -z) > margin && Math.hypot(x, z) > margin + 0.7;
}

/** Green where the wall meets the water or the ground. */
export const weedy = (wall: Shape, foot: number): Shape =>
  wall.paint(([, y], color) => blend(PALETTE.weed, color, (y - foot + 0.25) / 0.95));

/** A retaining wall one storey high, with stones that stand out, round solid ground. */
export function bank({ edge, rest }: Patch, foot: number): Shape {
  const face = sweep(
    edge,
    [0, foot, foot + 0.7, STOREY].map((y) => [0, y]),
    PALETTE.masonry,
  );
  const stones = walls(edge, (length, wall) =>
    repeat(4, (course) =>
      along(length, Math.floor(length / (course % 2 ? 0.72 : 0.9)), (index) => {
        const luck = noise(wall, [index, course, length]);
        const y = STOREY - 0.35 - 0.55 * course;
        const color = shade(PALETTE.masonry, luck > 0.4 ? 1.2 : 0.78);
        return luck > -0.1 && y > foot + 0.5 && panel(rectangle(0.66, 0.34), color).move(0, y, 0.02);
      }),
    ),
  );
  const back: Vec2[] = [edge[edge.length - 1], ...rest, edge[0]];
  return join(
    weedy(face, foot),
    sweep(back, points(0, 0, 0, STOREY), PALETTE.masonry),
    floor([...edge, ...rest], STOREY, PALETTE.masonry),
    stones,
  );
}

/** The pale stone that tops a quay. */
export const coping = (edge: Vec2[]): Shape =>
  sweep(edge, points(0, 0.03, 0.12, 0.03, 0.12, 0.25, 0.06, 0.31, -0.4, 0.31, -0.4, STREET), PALETTE.coping);

/** A low wall with a pale top, whose outer face stands on the path. */
export function parapet(edge: Vec2[]): Shape {
  const outer = points(0.02, STREET, 0.02, 0.79, 0.08, 0.79, 0.08, 0.95);
  const inner = outer.map(([outward, y]): Vec2 => [-0.24 - outward, y]).reverse();
  return sweep(edge, [...outer, ...inner], (band) => (band % 6 ? PALETTE.coping : PALETTE.masonry));
}
