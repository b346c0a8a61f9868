// A bell tower: an open gateway, a shaft of any height, and a top of four cells.
import { byFace } from '../modelling/box.ts';
import {
  allCorners,
  allSides,
  arch,
  block,
  box,
  COLORS,
  circle,
  cylinder,
  extrude,
  join,
  lathe,
  type ModuleDesign,
  panel,
  points,
  type Shape,
  shade,
} from '../modelling/index.ts';
import { arched, oblong, relief } from './joinery.ts';
import { onGround, paving } from './paving.ts';
import { PALETTE, STOREY } from './style.ts';

const WIDTH = 3;
const FACE = WIDTH / 2;

/** A wall about z = 0 with an arched opening through it. */
const archway = (width: number, height: number, depth: number, opening: [number, number], color: string): Shape => {
  const [left, ...rest] = arch(...opening);
  const outline = [
    left,
    ...rest.reverse(),
    ...points(width / 2, 0, width / 2, height, -width / 2, height, -width / 2, 0),
  ];
  return extrude(outline, depth, color);
};

/** Four arches that lean on one another, like the sails of a pinwheel. */
const loggia = (height: number, opening: [number, number], color: string): Shape =>
  join(
    archway(WIDTH - 0.8, height, 0.4, opening, color).move(0, 0, FACE - 0.24),
    box(0.4, height, 0.4, PALETTE.coping).move(FACE - 0.2, 0, FACE - 0.2),
  ).around(4);

const shaft = (height: number): Shape =>
  join(
    box(WIDTH - 0.12, height, WIDTH - 0.12, PALETTE.brick),
    box(0.4, height, 0.4, PALETTE.coping)
      .move(FACE - 0.2, 0, FACE - 0.2)
      .around(4),
  );

const cornice = (width: number): Shape => block(width, 0.3, width, 0.08, PALETTE.coping);

const hand = (length: number, turns: number): Shape =>
  panel(oblong(0.11, length), COLORS.iron).roll(turns).move(0, 0, 0.12);

const clock = join(
  relief(circle(0.98, 12), 0.08, PALETTE.gold),
  panel(circle(0.82, 12), PALETTE.trim).move(0, 0, 0.1),
  hand(0.7, -0.6),
  hand(0.5, 0.65),
);

const bell = lathe(points(0.55, 0, 0.38, 0.25, 0.3, 0.8, 0.06, 1, 0.06, 1.7), 8, PALETTE.gold);

export const finial = lathe(points(0.06, 0, 0.06, 0.15, 0.2, 0.3, 0.06, 0.48, 0, 1), 5, PALETTE.gold);

const top = join(
  shaft(STOREY),
  clock.move(0, 1.5, FACE - 0.06).around(4),
  cornice(3.5).move(0, 2.9, 0),
  loggia(2.9, [1.5, 2.4], PALETTE.trim).move(0, 3.2, 0),
  bell.move(0, 4.3, 0),
  cornice(3.6).move(0, 6, 0),
  lathe(points(2.3, 6.3, 1.6, 7, 0.75, 8.9, 0.06, 11.1), 4, (band) => shade(PALETTE.copper, 0.85 + 0.15 * band)),
  cylinder(0.26, 1.1, 4, PALETTE.coping, 0).move(1.5, 6.3, 1.5).around(4),
  finial.move(0, 10.95, 0),
);

const tags = ['tower', 'landmark'];

export const tower: ModuleDesign[] = [
  {
    name: 'tower-gate',
    model: join(
      paving(5),
      loggia(2.7, [1.7, 2.5], PALETTE.masonry),
      shaft(0.3).move(0, 2.7, 0),
      cornice(3.3).move(0, 2.65, 0),
    ),
    ...onGround(allCorners('street'), { top: 'tower' }),
    weight: 0.25,
    tags,
    exclude: { top: ['tower-top'] },
  },
  {
    name: 'tower-shaft',
    model: join(
      shaft(STOREY),
      arched(0.7, 1.5)
        .move(0, 0.8, FACE - 0.06)
        .around(4),
    ),
    faces: { ...allSides('air'), top: 'tower', bottom: 'tower' },
    flags: ['airborne', 'inside'],
    weight: 0.02,
    tags: ['tower'],
  },
  {
    name: 'tower-top',
    model: top,
    size: [1, 4, 1],
    faces: { ...byFace(() => 'air'), bottom: 'tower' },
    flags: ['airborne', 'roof', 'inside'],
    weight: 0.12,
    tags: ['tower'],
  },
];
