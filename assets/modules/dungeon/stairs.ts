// Stairs climb north through a cliff: from one terrace to the next, or up from the lake.
import { EDGE } from '#model';
import {
  box,
  type Color,
  floor,
  join,
  type ModuleDesign,
  points,
  rectangle,
  repeat,
  type Shape,
  sidesOf,
  sweep,
} from '../modelling/index.ts';
import { contactsOf } from './carve.ts';
import { fireBowl } from './fire.ts';
import { water } from './lakes.ts';
import { mottle, PIER_RISE, pier, wall } from './masonry.ts';
import { CORRIDOR } from './paving.ts';
import { brinkOf, cliffFoot, core, cutTop } from './rock.ts';
import { CELL, CUT, FLOOR, HALF, INNER, LAKE, OUTER, PALETTE, PLINTH, STOREY, WALL_LINE, WALL_TOP } from './style.ts';
import { stacked } from './tall.ts';
import { WHOLE } from './terrain.ts';

const STEPS = 12;
/** The flight runs from this far south of the centre to as far north. */
const RUN = 2.1;
const BED = FLOOR - 0.04;

/** The cliff to the east of the flight. */
const flank = { edge: points(HALF, OUTER, WALL_LINE, OUTER), rest: points(WALL_LINE, -HALF, HALF, -HALF) };

const steps = repeat(STEPS, (step) => {
  const [tread, top] = [(2 * RUN) / STEPS, FLOOR + ((step + 1) * STOREY) / STEPS];
  const color = mottle(PALETTE.trim, step, 0.1);
  return box(2 * INNER, 0.45, tread, PALETTE.stone, color).move(0, top - 0.45, RUN - (step + 0.5) * tread);
});

const landing = (y: number, z: number): Shape =>
  floor(rectangle(2 * INNER, HALF - RUN), y + BED, CORRIDOR.bed).move(0, 0, z);

/** A corridor's end, from the cell's face to the flight. */
const stub = (y: number, z: number): Shape =>
  wall(HALF - RUN, 1)
    .turn(-1)
    .move(WALL_LINE, y, z);

const END = (HALF + RUN) / 2;

const slopingWall = join(
  wall(2 * RUN, 3)
    .turn(-1)
    .warp(([x, y, z]) => [x, y + (STOREY * (RUN - z)) / (2 * RUN), z]),
  pier(WALL_TOP).move(0, 0, RUN - 0.1),
  pier(WALL_TOP + STOREY, STOREY).move(0, 0, 0.1 - RUN),
  fireBowl().move(0, WALL_TOP + STOREY + PIER_RISE, 0.1 - RUN),
).move(WALL_LINE, 0, 0);

const flight = (from: number, tint: Color): Shape =>
  join(
    steps,
    landing(STOREY, -END),
    box(CELL, STOREY + PLINTH, HALF - RUN, PALETTE.cliff).move(0, 0, -END),
    join(
      slopingWall,
      stub(STOREY, -END),
      core(flank, STOREY + PLINTH),
      cliffFoot(flank.edge, from, tint, 0),
      brinkOf(flank, 0).move(0, STOREY, 0),
    ).paired(),
  );

const head = contactsOf({ corners: ['rock', 'rock', 'air', 'air'], ways: ['north'] });

export const stairs: ModuleDesign[] = [
  {
    name: 'stairs',
    model: join(
      flight(CUT, PALETTE.rock),
      core(WHOLE, PLINTH),
      landing(0, END),
      join(stub(0, END), cutTop(points(WALL_LINE, OUTER, HALF, OUTER, HALF, HALF, WALL_LINE, HALF))).paired(),
    ),
    ...stacked(
      { ...sidesOf(['solid', 'solid', 'rock', 'rock']), south: 'way by rock', top: 'air', bottom: 'solid' },
      head,
    ),
    flags: ['airborne', 'roof', 'inside'],
    walkable: ['north', 'south'],
    exclude: { east: ['stairs'], west: ['stairs'], south: ['stairs:south'], north: ['stairs:north'] },
    weight: 0.08,
    tags: ['stairs'],
  },
  {
    name: 'water-stairs',
    model: join(
      flight(LAKE, water.tint),
      water.surface,
      sweep(flank.edge, points(0.68, LAKE + 0.02, 0.1, LAKE + 0.02), water.rim).paired(),
    ),
    ...stacked({ ...sidesOf(['solid', 'solid', 'water', 'water']), top: 'air', bottom: EDGE }, head),
    flags: ['grounded', 'roof', 'inside'],
    walkable: ['north'],
    weight: 0.015,
    tags: ['stairs', 'entrance'],
  },
];
