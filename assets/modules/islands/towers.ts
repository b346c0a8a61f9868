// Tall buildings. All stand on the origin and face south.
import {
  arch,
  block,
  box,
  COLORS,
  cylinder,
  extrude,
  join,
  lathe,
  points,
  range,
  repeat,
  type Vec2,
} from '../modelling/index.ts';
import { casement, door, flanks, gabled, LIVERIES } from './buildings.ts';
import { PALETTE } from './style.ts';

const slit = extrude(arch(0.45, 0.95, 3), 0.3, PALETTE.glass).move(0, 0, -0.15);

export const lighthouse = join(
  lathe(points(2.1, -0.8, 2, 0.5, 1.75, 0.7), 10, PALETTE.masonry),
  lathe(
    range(6).map((band): Vec2 => [1.75 - 0.12 * band, 0.6 + 1.7 * band]),
    10,
    (band) => (band % 2 ? PALETTE.red : PALETTE.plaster),
  ),
  join(door(PALETTE.blue).move(0, 0.6, 1.66), slit.move(0, 4.4, 1.44), slit.move(0, 7.7, 1.22)).turn(1),
  lathe(points(1.15, 8.8, 1.75, 9.3, 1.75, 9.8, 1.6, 9.8, 1.6, 9.4), 10, PALETTE.slate),
  cylinder(0.9, 1.8, 8, COLORS.glow).move(0, 9.4, 0),
  box(0.1, 1.8, 0.1, PALETTE.slate).move(0.9, 9.4, 0).turn(0.25).around(8),
  lathe(points(1.3, 11.2, 0.7, 12, 0.1, 12.4, 0, 13), 8, PALETTE.red),
);

const sail = join(box(0.12, 2.85, 0.1, COLORS.darkWood), box(0.75, 2.1, 0.05, COLORS.white).move(0.4, 0.7, 0));

export const windmill = join(
  lathe(points(1.75, 0, 1.7, 0.6, 1.6, 0.6, 1.15, 5), 8, (band) => (band < 2 ? PALETTE.darkRock : PALETTE.plaster)),
  lathe(points(1.4, 4.9, 1.25, 5.7, 0.7, 6.4, 0, 6.8), 8, PALETTE.tiles),
  door(PALETTE.red).move(0, 0, 1.62),
  casement().move(0, 2.8, 1.26).around(4),
  join(
    repeat(4, (arm) => sail.roll(arm + 0.4)),
    box(0.3, 0.3, 0.9, COLORS.darkWood).move(0, -0.15, -0.3),
  ).move(0, 5.3, 1.65),
);

export const watchtower = join(
  lathe(points(2.1, 0, 1.75, 1.2, 1.6, 4.6, 2, 5.1, 2, 5.7, 1.65, 5.7, 1.65, 5.4), 8, (band) =>
    band % 2 ? PALETTE.masonry : PALETTE.rock,
  ),
  box(0.36, 0.55, 0.8, PALETTE.masonry).move(1.68, 5.7, 0).around(8),
  join(door(COLORS.darkWood).move(0, 0, 1.85), box(1.1, 1.8, 0.4, PALETTE.masonry).move(0, 0, 1.62)),
  slit.move(0, 3, 1.57).around(4),
  cylinder(0.06, 2.9, 4, COLORS.darkWood).move(0, 5.4, 0),
  extrude(points(0, 0, 1.7, 0.35, 0, 0.8), 0.05, PALETTE.red).move(0, 7.4, 0),
);

export const chapel = join(
  join(gabled(3.3, 4, 2.5, 4.9, LIVERIES.white), flanks(3.3, 4, 2)).move(0, 0, -0.55),
  join(
    block(1.7, 5.6, 1.7, 0.08, PALETTE.plaster),
    door(PALETTE.red).move(0, 0, 0.87),
    slit.move(0, 4.3, 0.88).around(4),
    lathe(points(1.5, 5.5, 0.7, 6.3, 0, 8.2), 4, PALETTE.slate),
  ).move(0, 0, 1.7),
);
