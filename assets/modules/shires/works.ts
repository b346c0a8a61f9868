// What people have built, and the mountains. All stand on the origin.
import { cottage, fence, gabled, LIVERIES } from '../islands/buildings.ts';
import {
  along,
  arch,
  barrel,
  blend,
  boat,
  box,
  COLORS,
  type Color,
  circle,
  crate,
  cylinder,
  extrude,
  join,
  lathe,
  loft,
  points,
  prism,
  range,
  repeat,
  ring,
  type Shape,
  shade,
  type Vec2,
} from '../modelling/index.ts';
import { PALETTE } from './style.ts';

/** A sixth of a circle, in the quarter turns that shapes take. */
export const SIXTH = 4 / 6;

/** A hexagon that lies as the cell does. */
const hexagon = (radius: number): Vec2[] => circle(radius, 6);

/** Rows of a crop that fill most of a cell. */
export const field = (crop: Color, height: number): Shape =>
  join(
    prism(hexagon(7.1), 0, 0.08, blend(PALETTE.soil, crop, 0.45)),
    repeat(9, (row) => {
      const x = 1.3 * (row - 4);
      const length = 2 * (6.5 - (Math.abs(x) + 0.5) / Math.sqrt(3));
      return extrude(
        points(-0.52, 0, 0.52, 0, 0.36, height, -0.36, height),
        length,
        shade(crop, row % 2 ? 1 : 0.9),
      ).move(x, 0, 0);
    }),
  );

export const paddock = fence(6.6, 4)
  .move(0, 0, 5.9)
  .around(6)
  .turn(SIXTH / 2);

export const haystack = lathe(points(0.8, 0, 0.85, 0.7, 0.45, 1.35, 0, 1.65), 6, PALETTE.wheat);

export const barn = join(gabled(3.6, 5, 2.2, 4.3, LIVERIES.red), box(1.6, 1.8, 0.1, COLORS.white).move(0, 0, 2.52));

export const well = join(
  lathe(points(0.8, 0, 0.8, 0.7, 0.55, 0.7, 0.55, 0.45), 6, (band) => (band < 2 ? PALETTE.masonry : PALETTE.blue)),
  box(0.12, 1.7, 0.12, COLORS.darkWood).move(0.66, 0, 0).paired(),
  extrude(points(-0.8, 0, 0.8, 0, 0, 0.6), 1.7, PALETTE.tiles)
    .turn(1)
    .move(0, 1.7, 0),
);

const tower = (radius: number, height: number): Shape =>
  join(
    lathe(
      points(radius * 1.15, 0, radius, 1, radius, height - 0.7, radius * 1.2, height - 0.4, radius * 1.2, height),
      6,
      PALETTE.masonry,
    ),
    lathe(
      points(radius * 1.38, height, radius * 0.5, height + radius * 1.3, 0, height + radius * 2.6),
      6,
      PALETTE.blue,
    ),
  );

/** Its gate looks east. */
export const castle = join(
  join(
    box(5.4, 2.8, 0.8, PALETTE.rock),
    along(3.6, 4, () => box(0.5, 0.45, 0.8, PALETTE.masonry)).move(0, 2.8, 0),
    tower(1, 4.2).move(2.75, 0, 0),
  )
    .move(0, 0, 4.75)
    .turn(1)
    .around(6),
  extrude(arch(2, 2.3), 0.95, COLORS.darkWood).turn(1).move(4.75, 0, 0),
  gabled(3.2, 5, 4, 6.2, { ...LIVERIES.white, roof: PALETTE.blue }).move(0.4, 0, 0),
  join(
    tower(1.5, 7.4),
    cylinder(0.06, 2, 4, COLORS.iron).move(0, 11, 0),
    extrude(points(0, 0, 1.8, 0.4, 0, 0.85), 0.06, PALETTE.red).move(0, 12.1, 0),
  ).move(-1.7, 0, -0.6),
);

const deckHeight = (x: number): number => 0.95 * Math.cos((x / 4.1) * (Math.PI / 2)) + 0.03;
const deckLine = (lift: number): Vec2[] =>
  range(9).map((step): Vec2 => [4.1 - step * 1.025, deckHeight(4.1 - step * 1.025) + lift]);
const underside = points(-4.1, -1.1, -1.8, -1.1, -1.4, -0.1, -0.6, 0.5, 0.6, 0.5, 1.4, -0.1, 1.8, -1.1, 4.1, -1.1);

/** It runs from west to east. */
export const bridge = join(
  extrude([...underside, ...deckLine(0)], 2.2, PALETTE.path),
  extrude([...underside, ...deckLine(0.45)], 0.34, PALETTE.masonry)
    .move(0, 0, 1.25)
    .around(2),
);

/** Its wheel dips into a river that runs from west to east. */
export const watermill = join(
  cottage(LIVERIES.thatched).turn(2).move(0, 0, 3.9),
  join(
    lathe(points(1.3, -0.25, 1.3, 0.25), 8, COLORS.darkWood).pitch(1),
    repeat(4, (paddle) => box(3.1, 0.12, 0.7, COLORS.wood).roll(paddle / 2)),
  ).move(0, 0.35, 1.55),
);

/** It runs east from the shore, on the surface of the sea. */
export const jetty = join(
  box(6.4, 0.16, 1.5, COLORS.wood).move(2.6, 0.62, 0),
  repeat(3, (pair) =>
    cylinder(0.13, 1.15, 4, COLORS.darkWood)
      .move(0, 0, 0.8)
      .around(2)
      .move(1.2 + 2.2 * pair, 0, 0),
  ),
  join(barrel(), crate().move(0.8, 0, 0.1)).move(4.2, 0.78, -0.3),
  boat(PALETTE.red).scale(0.8).move(4.6, 0, 1.6),
);

function peak(radius: number, height: number, seed: number): Shape {
  const tiers = points(1, 0, 0.72, 0.3, 0.45, 0.58, 0.24, 0.78, 0.02, 1);
  const rings = tiers.map(([width, part]) => ring(circle(radius * width, 7), height * part));
  const snowLine = 7.4;
  return loft(rings, (band) =>
    height * tiers[band][1] > snowLine ? PALETTE.snow : shade(PALETTE.peak, 0.82 + 0.09 * band),
  )
    .roughen(seed, ([, y]) => (y > 0 ? radius * 0.11 : 0))
    .turn(seed);
}

export const mountain = (seed: number): Shape =>
  join(
    peak(6.3, 9 + 3.4 * seed, seed).move(-0.6, 0, -0.4),
    peak(4, 8 - seed, seed + 5).move(2.7, 0, 1.9),
    peak(3.3, 5, seed + 9).move(-2.4, 0, 3.3),
  );
