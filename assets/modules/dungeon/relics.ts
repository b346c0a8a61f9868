// The things of the dead, and their treasure. They stand on the origin and look south.
import {
  arch,
  beam,
  blob,
  block,
  box,
  COLORS,
  type Color,
  circle,
  cylinder,
  extrude,
  floor,
  hull,
  join,
  lathe,
  noise,
  offset,
  points,
  repeat,
  ring,
  type Shape,
  shade,
} from '../modelling/index.ts';
import { GLOW, PALETTE } from './style.ts';

export function sarcophagus(isOpen = false): Shape {
  const outline = points(-0.3, -1, 0.3, -1, 0.5, -0.5, 0.32, 1, -0.32, 1, -0.5, -0.5);
  const lid = join(
    hull(
      [ring(offset(outline, 0.06), 0), ring(offset(outline, 0.06), 0.1), ring(offset(outline, -0.08), 0.2)],
      PALETTE.bone,
    ),
    box(0.13, 0.25, 1.2, PALETTE.gold),
    box(0.5, 0.24, 0.13, PALETTE.gold).move(0, 0, -0.3),
  );
  return join(
    hull([ring(offset(outline, 0.1), 0), ring(outline, 0.15), ring(outline, 0.6)], PALETTE.stone, PALETTE.depths),
    isOpen ? lid.turn(0.25).move(0.28, 0.6, 0.15) : lid.move(0, 0.6, 0),
  );
}

export const headstone = (): Shape =>
  join(
    extrude(arch(0.75, 1.15, 4), 0.2, PALETTE.trim),
    block(0.8, 0.14, 1.4, 0.08, shade(PALETTE.moss, 0.55)).move(0, 0, 0.8),
  );

const skull = (): Shape =>
  join(
    blob(0.21, PALETTE.bone).move(0, 0.2, 0),
    box(0.2, 0.12, 0.16, PALETTE.bone).move(0, 0, 0.1),
    box(0.07, 0.07, 0.06, PALETTE.depths).move(0.07, 0.18, 0.16).paired(),
  );

export const bones = (seed: number): Shape =>
  join(
    skull().turn(0.4),
    repeat(4, (index) =>
      beam([0.3, 0.04, -0.25], [0.55 + 0.2 * noise(seed, [index, 0, 0]), 0.05, 0.3], 0.08, PALETTE.bone).turn(
        index * 0.9 + seed,
      ),
    ),
  );

const urn = (color: Color): Shape =>
  lathe(points(0.18, 0, 0.38, 0.45, 0.34, 0.65, 0.16, 0.8, 0.23, 0.92), 7, (band) =>
    band === 1 ? PALETTE.bone : color,
  );

export const urns = (color: Color): Shape =>
  join(
    urn(color).scale(1.25).move(-0.3, 0, -0.3),
    urn(color).scale(0.85).move(0.5, 0, -0.35),
    urn(color).scale(0.7).move(-0.3, 0, 0.5),
  );

/** A knight who leans on a sword, 2.5 tall with the pedestal. */
export const statue = (color: Color): Shape =>
  join(
    block(1.05, 0.5, 1.05, 0.08, PALETTE.stone),
    lathe(points(0.42, 0.5, 0.28, 1.3, 0.42, 1.8, 0.14, 1.95), 6, color).scale(1, 1, 0.75),
    lathe(points(0.18, 1.9, 0.22, 2.2, 0, 2.5), 6, color),
    box(0.24, 0.05, 0.1, PALETTE.depths).move(0, 2.1, 0.16),
    join(blob(0.2, color).move(0.42, 1.78, 0), beam([0.45, 1.7, 0], [0.05, 1.42, 0.4], 0.16, color)).paired(),
    box(0.14, 1.05, 0.05, PALETTE.gold).move(0, 0.5, 0.42),
    box(0.46, 0.07, 0.08, PALETTE.gold).move(0, 1.25, 0.42),
  );

export function chest(isOpen = false): Shape {
  const banded = (make: (width: number, swell: number, color: Color) => Shape): Shape =>
    join(make(1.1, 1, COLORS.darkWood), make(0.13, 1.07, PALETTE.gold).move(0.36, 0, 0).paired());
  const lid = banded((width, swell, color) =>
    extrude(points(-0.35, 0, 0.35, 0, 0.22, 0.25, -0.22, 0.25), width, color)
      .turn(1)
      .scale(1, swell, swell),
  ).move(0, 0, 0.35);
  return join(
    banded((width, swell, color) => box(width, 0.49 + swell / 100, 0.7 * swell, color)),
    box(0.16, 0.18, 0.06, PALETTE.gold).move(0, 0.3, 0.36),
    isOpen && cylinder(0.42, 0.22, 4, PALETTE.gold, 0.1).scale(1.6, 1, 1).move(0, 0.5, 0),
    lid.pitch(isOpen ? -1.1 : 0).move(0, 0.5, -0.35),
  );
}

/** A heap of gold, with stray coins and a few jewels. */
export const hoard = (radius: number, seed: number): Shape =>
  join(
    lathe(points(1, -0.03, 0.62, 0.24, 0.3, 0.52, 0, 0.62), 8, (band, facet) =>
      shade(PALETTE.gold, (band + facet) % 3 ? 1 : 0.75),
    )
      .roughen(seed, ([, y]) => (y > 0 ? 0.07 : 0))
      .scale(radius),
    repeat(6, (coin) =>
      floor(circle(0.11, 5), 0.03, PALETTE.gold)
        .move(radius * (1.15 + 0.12 * noise(seed, [coin, 0, 0])), 0, 0)
        .turn(coin * 0.71),
    ),
    repeat(3, (jewel) =>
      lathe(points(0, -0.16, 0.15, 0, 0, 0.16), 4, jewel % 2 ? GLOW.crystal : GLOW.ember)
        .move(radius * 0.55, radius * 0.36, 0)
        .turn(seed + jewel * 1.4),
    ),
  );

/** A round, raised rim that holds something. */
export const basin = (radius: number, content: Color): Shape =>
  join(
    lathe(
      points(radius, 0, radius, 0.36, radius - 0.08, 0.44, radius - 0.3, 0.44, radius - 0.34, 0.28),
      8,
      PALETTE.trim,
    ),
    floor(circle(radius - 0.3, 8), 0.31, content),
  );

export const fountain = (): Shape =>
  join(
    basin(1.75, PALETTE.water),
    lathe(points(0.35, 0.3, 0.2, 0.9, 0.75, 1.25), 8, PALETTE.trim),
    lathe(points(0.64, 1.2, 0.62, 1.28, 0.12, 1.32, 0.07, 1.7, 0.2, 1.85, 0, 1.98), 8, PALETTE.water),
  );
