// Things that float, or have washed up.
import { beam, boat, COLORS, circle, floor, join, lathe, points, type Shape } from '../modelling/index.ts';
import { boulder, crag } from './nature.ts';
import { PALETTE, TIDE } from './style.ts';

export const afloat = (shape: Shape, x = 0, z = 0): Shape => shape.move(x, TIDE, z);

/** The ring of white water round a rock. */
export const wash = (radius: number, seed: number): Shape =>
  floor(circle(radius, 9), 0, PALETTE.foam)
    .roughen(seed, radius * 0.12)
    .scale(1, 0, 1)
    .move(0, 0.05 + 0.004 * (seed % 5), 0);

export const reef = (radius: number, seed: number): Shape => join(boulder(radius, seed), wash(radius * 1.25, seed));

const STRAND_COLORS = [PALETTE.lagoon, PALETTE.foam, PALETTE.wetSand, PALETTE.sand];

/** A sea stack and the rocks that have fallen from it. */
export const skerry = (seed: number, height = 2.6): Shape =>
  afloat(
    join(
      crag(0.85, height, seed),
      wash(1.35, seed),
      join(crag(0.5, height * 0.42, seed + 1, PALETTE.rock), wash(0.85, seed + 1)).move(1.15, 0, 0.3),
    ),
  );

export const sandbank = afloat(
  join(
    lathe(points(2.6, 0, 2.25, 0.05, 1.95, 0.06, 1.7, 0.14, 1, 0.3), 10, (band) => STRAND_COLORS[band]).warp(
      ([x, y, z]) => [x, y, z * 0.62 + 0.16 * x * x - 0.3],
    ),
    boulder(0.4, 1).move(0.5, 0.25, -0.2),
  ),
);

export const beached = boat(PALETTE.red).scale(0.8).roll(0.06).turn(1.2).move(0, 0.3, 0);

export const driftwood = join(
  beam([-0.7, 0.36, -0.2], [0.7, 0.36, 0.2], 0.18, COLORS.wood),
  beam([0.1, 0.38, 0], [0.6, 0.6, -0.3], 0.09, COLORS.wood),
);
