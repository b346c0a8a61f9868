// Open ground, and what furnishes it. Each leaves room to walk round.
import {
  allCorners,
  along,
  barrel,
  bench,
  blob,
  box,
  COLORS,
  type Color,
  circle,
  crate,
  cylinder,
  floor,
  join,
  lamp,
  lathe,
  type ModuleDesign,
  points,
  type Shape,
  tree,
} from '../modelling/index.ts';
import { awning } from './joinery.ts';
import { lawn, onGround, paving, slab } from './paving.ts';
import { PALETTE, STREET } from './style.ts';

const onStreet = (...shapes: Shape[]): Shape => join(...shapes).move(0, STREET, 0);

/** Rings of paler and darker paving. */
const rosette = join(
  slab(),
  floor(circle(2.4, 16), STREET + 0.015, PALETTE.pavement),
  floor(circle(2, 16), STREET + 0.03, PALETTE.brick),
);

const fountain = onStreet(
  lathe(points(1.6, 0, 1.6, 0.4, 1.7, 0.42, 1.7, 0.55, 1.4, 0.55, 1.4, 0.4, 0, 0.4), 8, (band) =>
    band === 5 ? PALETTE.shallows : PALETTE.coping,
  ),
  lathe(points(0.35, 0.4, 0.18, 1.2, 0.8, 1.5, 0.8, 1.6, 0.68, 1.6), 8, PALETTE.coping),
  lathe(points(0.68, 1.6, 0.1, 1.65, 0.07, 2.2, 0.24, 2.35, 0, 2.55), 8, (band) =>
    band ? PALETTE.foam : PALETTE.shallows,
  ),
);

export const parasol = (color: Color): Shape =>
  join(
    cylinder(0.04, 2.1, 4, COLORS.darkWood),
    lathe(points(1.05, 1.85, 1.05, 2, 0, 2.5), 10, (_, gore) => (gore % 2 ? color : PALETTE.trim)),
    cylinder(0.42, 0.06, 7, PALETTE.trim).move(0, 0.7, 0),
    cylinder(0.17, 0.45, 5, COLORS.wood).move(0.7, 0, 0).around(2),
  );

const cafe = (color: Color): Shape =>
  onStreet(parasol(color).move(-0.8, 0, -0.8), parasol(color).scale(0.95).turn(1).move(0.8, 0, 0.8));

const produce = [PALETTE.red, PALETTE.gold, COLORS.leaf];

const stall = (color: Color): Shape =>
  onStreet(
    box(2.2, 0.8, 1, COLORS.wood),
    along(2.1, 3, (heap) => blob(0.32, produce[heap], heap).scale(1, 0.6, 1.2).move(0, 0.85, 0)),
    box(0.09, 2.15, 0.09, COLORS.darkWood).move(1.15, 0, 0.7).paired().around(2),
    awning(2.6, color, 1).move(0, 2.55, 0).around(2),
    crate(0.55).turn(0.2).move(-0.6, 0, -1),
    barrel().move(0.5, 0, -1),
  );

const monument = onStreet(
  lathe(points(0.9, 0.1, 0.9, 0.45, 0.62, 0.45, 0.62, 1.1, 0.42, 1.2, 0.27, 2.45, 0, 2.75), 4, PALETTE.coping),
);

const open = onGround(allCorners('street'));

export const squares: ModuleDesign[] = [
  {
    name: 'street',
    model: paving(1),
    ...open,
    weight: 5,
    tags: ['street'],
    alternatives: { worn: [paving(21), 1] },
    props: { lamp: [onStreet(lamp().move(1.6, 0, 1.6)), 0.15] },
  },
  {
    name: 'plane-tree',
    model: join(paving(2), lawn(2.2), onStreet(bench().move(0, 0, 1.45))),
    ...open,
    weight: 1.6,
    tags: ['square'],
    props: { crown: [onStreet(tree(6).scale(1.3)), 1] },
  },
  {
    name: 'blossom',
    model: join(paving(4), lawn(2.8)),
    ...open,
    weight: 0.8,
    tags: ['square'],
    props: { crown: [onStreet(tree(9, PALETTE.pink).scale(1.15)), 1] },
  },
  { name: 'fountain', model: join(rosette, fountain), ...open, weight: 0.7, tags: ['square'] },
  { name: 'monument', model: join(rosette, lawn(2.6), monument), ...open, weight: 0.25, tags: ['square'] },
  {
    name: 'market',
    model: [paving(1), stall(PALETTE.red)],
    ...open,
    weight: 1,
    tags: ['square'],
    alternatives: { blue: [[paving(1), stall(PALETTE.blue)], 1], green: [[paving(1), stall(PALETTE.green)], 1] },
  },
  {
    name: 'cafe',
    model: [paving(1), cafe(PALETTE.gold)],
    ...open,
    weight: 0.8,
    tags: ['square'],
    alternatives: { red: [[paving(1), cafe(PALETTE.red)], 1] },
  },
];
