// The landmark: a domed church of two cells by three, with its door to the south.
import {
  along,
  arch,
  block,
  box,
  cylinder,
  join,
  lathe,
  type ModuleDesign,
  panel,
  points,
  prism,
  range,
  rectangle,
  repeat,
  type Shape,
  shade,
  standing,
  type Vec2,
} from '../modelling/index.ts';
import { arched, door, oblong, relief, roundel } from './joinery.ts';
import { slab } from './paving.ts';
import { gabled } from './roofs.ts';
import { CELL, PALETTE, STREET } from './style.ts';
import { finial } from './tower.ts';

const LIVERY = { plaster: '#fbeed6', tiles: '#cf6a48' };
const EAVES = 7.4;

const pilaster = relief(oblong(0.5, EAVES), 0.16, PALETTE.sandstone);

/** A gabled hall with its ridge north to south. */
const hall = (width: number, length: number): Shape =>
  join(
    box(width + 0.4, 0.9, length + 0.4, PALETTE.masonry),
    box(width, EAVES, length, LIVERY.plaster),
    box(width + 0.4, 0.35, length + 0.4, PALETTE.sandstone).move(0, EAVES - 0.3, 0),
    gabled(width / 2, length, 2.5, LIVERY).move(0, EAVES, 0),
    pilaster
      .move(width / 2 - 0.25, 0, length / 2)
      .paired()
      .around(2),
  );

const lancet = arched(1.2, 3.6, PALETTE.sandstone).move(0, 2.4, 0);

function dome(radius: number): Shape {
  const profile = range(6).map(
    (step): Vec2 => [radius * Math.cos(step * 0.285), radius * 1.2 * Math.sin(step * 0.285)],
  );
  return lathe(profile, 16, (_, rib) => shade(PALETTE.copper, rib % 2 ? 1.12 : 0.9));
}

const crossing = join(
  block(6, 9.4, 6, 0.5, LIVERY.plaster),
  cylinder(2.9, 3, 8, LIVERY.plaster).move(0, 9.3, 0),
  arched(0.9, 1.6, PALETTE.sandstone).move(0, 10.3, 2.68).around(8),
  lathe(points(2.9, 12.1, 3.2, 12.35, 3.2, 12.55), 8, PALETTE.sandstone),
  dome(2.8).move(0, 12.55, 0),
  cylinder(0.6, 1, 6, PALETTE.trim).move(0, 15.7, 0),
  cylinder(0.8, 0.5, 6, PALETTE.copper, 0).move(0, 16.65, 0),
  finial.move(0, 16.95, 0),
);

const turret = join(
  block(1.7, 9.6, 1.7, 0.12, LIVERY.plaster),
  box(1.9, 0.9, 1.9, PALETTE.masonry),
  repeat(2, (level) => box(2, 0.3, 2, PALETTE.sandstone).move(0, 7.15 + 2.3 * level, 0)),
  panel(arch(0.7, 1.4), PALETTE.glass).move(0, 7.8, 0.87).around(4),
  arched(0.6, 1.6, PALETTE.sandstone).move(0, 3.6, 0.85).around(4),
  dome(0.95).move(0, 9.75, 0),
  finial.scale(0.8).move(0, 10.8, 0),
);

const front = join(
  door(PALETTE.red, 2.2, 3.4).move(0, 0.6, 0.15),
  relief(arch(2.8, 4.3), 0.2, PALETTE.sandstone),
  join(
    roundel(1),
    repeat(4, (spoke) =>
      panel(rectangle(0.08, 1.4), PALETTE.trim)
        .roll(spoke / 2)
        .move(0, 0, 0.08),
    ),
  ).move(0, 5.7, 0),
  roundel(0.4).move(0, 8.4, 0),
  repeat(2, (step) => prism(rectangle(4.4 - 0.7 * step, 2.2 - 0.8 * step), STREET, 0.4 + 0.2 * step, PALETTE.coping)),
  turret.move(3.3, 0, -0.6).paired(),
);

export const church: ModuleDesign = {
  name: 'church',
  model: join(
    slab(rectangle(2 * CELL, 3 * CELL)),
    hall(5, 12.6).move(0, 0, -0.4),
    join(hall(4.4, 8.2), lancet.move(0, 0, 4.1).around(2))
      .turn(1)
      .move(0, 0, -2),
    crossing.move(0, 0, -2),
    along(3.4, 2, () => lancet)
      .turn(1)
      .move(2.5, 0, 2.7)
      .paired(),
    lancet.turn(2).move(0, 0, -6.7),
    front.move(0, 0, 5.9),
  ),
  ...standing([2, 6, 3], 'street', 'ground'),
  flags: ['airborne', 'roof', 'inside'],
  // Its front is always in the sun.
  turns: [0, 1],
  weight: 20,
  tags: ['landmark'],
};
