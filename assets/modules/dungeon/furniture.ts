// The things of the living. They stand on the origin and look south; what hangs has its wall at z = 0.
import {
  along,
  barrel,
  block,
  box,
  COLORS,
  type Color,
  crate,
  cylinder,
  extrude,
  floor,
  join,
  lathe,
  noise,
  panel,
  points,
  rectangle,
  repeat,
  type Shape,
  shade,
} from '../modelling/index.ts';
import { candles } from './fire.ts';
import { GLOW, PALETTE } from './style.ts';

/** Stands on a pole, so that it shows above the wall from both sides. */
export const banner = (color: Color): Shape =>
  join(
    extrude(points(-0.42, 0.55, 0, 0.85, 0.42, 0.55, 0.42, 2.3, -0.42, 2.3), 0.04, color).move(0, 0, 0.24),
    extrude(points(0, 1.35, 0.24, 1.68, 0, 2.01, -0.24, 1.68), 0.08, PALETTE.gold).move(0, 0, 0.24),
    box(1.08, 0.08, 0.1, COLORS.darkWood).move(0, 2.28, 0.22),
    cylinder(0.05, 2.55, 4, COLORS.darkWood).move(0, 0, 0.15),
  ).scale(1.1, 1.25, 1);

export const rug = (width: number, depth: number, color: Color): Shape =>
  join(
    box(width, 0.035, depth, color),
    floor(rectangle(width - 0.25, depth - 0.25), 0.05, PALETTE.gold),
    floor(rectangle(width - 0.42, depth - 0.42), 0.065, color),
  );

const table = (length: number, width: number, height = 0.7): Shape =>
  join(
    box(length, 0.11, width, COLORS.darkWood, COLORS.wood).move(0, height - 0.11, 0),
    box(0.14, height - 0.11, width * 0.7, COLORS.darkWood)
      .move(length * 0.36, 0, 0)
      .paired(),
  );

export const feast = (): Shape =>
  join(
    table(2.9, 1),
    table(2.6, 0.34, 0.4).move(0, 0, 0.85).around(2),
    join(
      along(2.7, 3, () => cylinder(0.15, 0.04, 6, PALETTE.bone))
        .move(0, 0, 0.28)
        .around(2),
      candles().move(0.45, 0, 0),
    ).move(0, 0.7, 0),
  );

export const throne = (): Shape =>
  join(
    block(2.5, 0.18, 1.8, 0.05, PALETTE.trim),
    block(1.7, 0.36, 1.3, 0.05, PALETTE.trim).move(0, 0, -0.2),
    box(0.8, 0.85, 0.7, PALETTE.gold, PALETTE.red).move(0, 0, -0.2),
    box(0.16, 1.1, 0.76, PALETTE.gold).move(0.48, 0, -0.2).paired(),
    extrude(points(-0.5, 0, 0.5, 0, 0.62, 2.1, 0.28, 1.9, 0, 2.35, -0.28, 1.9, -0.62, 2.1), 0.16, PALETTE.gold).move(
      0,
      0,
      -0.6,
    ),
    box(0.66, 1.75, 0.08, PALETTE.red).move(0, 0, -0.5),
  );

const BINDINGS = [PALETTE.red, PALETTE.blue, PALETTE.sand, PALETTE.shallows, PALETTE.bone, PALETTE.clay];

export function bookcase(seed: number): Shape {
  const book = (shelf: number, index: number): Shape => {
    const luck = noise(seed, [shelf, index, 0]);
    const height = 0.36 + 0.07 * noise(seed, [shelf, index, 1]);
    return panel(points(-0.11, 0, 0.11, 0, 0.11, height, -0.11, height), BINDINGS[Math.floor((luck + 1) * 3)]);
  };
  return join(
    box(1.6, 1.9, 0.42, shade(COLORS.darkWood, 0.5)),
    box(0.1, 1.9, 0.56, COLORS.darkWood).move(0.81, 0, 0.05).paired(),
    box(1.86, 0.12, 0.66, COLORS.darkWood, COLORS.wood).move(0, 1.9, 0.06),
    repeat(3, (shelf) =>
      join(box(1.52, 0.08, 0.1, COLORS.wood), along(1.5, 6, (index) => book(shelf, index)).move(0, 0.08, 0)).move(
        0,
        0.12 + shelf * 0.58,
        0.26,
      ),
    ),
  );
}

export const books = (): Shape =>
  repeat(4, (index) =>
    box(0.5, 0.13, 0.36, PALETTE.bone, BINDINGS[index])
      .turn(index * 0.23)
      .move(0, index * 0.13, 0),
  );

export const desk = (): Shape =>
  join(
    table(1.9, 0.95),
    join(
      books().scale(0.8).move(-0.6, 0, 0),
      candles().move(0.62, 0, -0.1),
      box(0.55, 0.03, 0.42, PALETTE.bone).turn(0.1),
    ).move(0, 0.7, 0),
    cylinder(0.22, 0.42, 6, COLORS.darkWood, 0.28).move(0, 0, 0.85),
  );

export const cauldron = (): Shape =>
  join(
    lathe(points(0.35, 0, 0.68, 0.35, 0.66, 0.65, 0.54, 0.8, 0.62, 0.9), 8, COLORS.iron),
    cylinder(0.5, 0.92, 8, GLOW.crystal),
  );

export const stores = (): Shape =>
  join(
    barrel().scale(1.25).move(-0.4, 0, -0.35),
    barrel().scale(1.15).move(0.5, 0, -0.4),
    crate(0.8).turn(0.15).move(-0.3, 0, 0.6),
  );

export const crates = (): Shape =>
  join(
    crate(0.95).move(-0.3, 0, -0.3),
    crate(0.6).turn(0.3).move(-0.3, 0.95, -0.3),
    crate(0.7).turn(0.85).move(0.65, 0, -0.25),
  );

export const anvil = (): Shape =>
  join(
    cylinder(0.45, 0.4, 7, COLORS.bark),
    extrude(
      points(-0.32, 0.4, 0.28, 0.4, 0.14, 0.6, 0.72, 0.9, -0.46, 0.9, -0.46, 0.72, -0.18, 0.6),
      0.34,
      COLORS.iron,
    ),
    box(0.55, 0.05, 0.12, GLOW.flame).turn(0.2).move(0, 0.9, 0),
  );

export const armoury = (): Shape =>
  join(
    box(2.2, 0.12, 0.12, COLORS.wood).move(0, 1, 0.2),
    box(0.12, 1.2, 0.4, COLORS.darkWood).move(1.05, 0, 0.25).paired(),
    along(1.9, 4, () =>
      join(cylinder(0.04, 1.75, 3, COLORS.wood), lathe(points(0.03, 1.7, 0.13, 1.85, 0, 2.25), 3, '#dfe3e6')).move(
        0,
        0,
        0.3,
      ),
    ),
    lathe(points(0.4, 0, 0.38, 0.06, 0.14, 0.1, 0, 0.2), 8, (band) => (band === 1 ? PALETTE.red : PALETTE.gold))
      .pitch(0.8)
      .move(0.45, 0.39, 0.52),
  );

export const furnace = (): Shape =>
  join(
    block(2.3, 1.45, 1.3, 0.2, PALETTE.clay),
    cylinder(0.8, 1.05, 4, shade(PALETTE.clay, 0.8), 0.55).move(0, 1.45, -0.05),
    cylinder(0.36, 1.07, 4, GLOW.lava).move(0, 1.45, -0.05),
    panel(points(-0.6, 0.25, 0.6, 0.25, 0.6, 0.8, 0.3, 1.1, -0.3, 1.1, -0.6, 0.8), GLOW.lava)
      .paint(([, y], color) => (y < 0.5 ? GLOW.spark : color))
      .move(0, 0, 0.67),
    box(1.6, 0.25, 0.5, PALETTE.mortar).move(0, 0, 0.85),
    floor(rectangle(1.3, 0.3), 0.27, GLOW.lava).move(0, 0, 0.85),
  );
