// A flight that climbs eastward along a terrace wall, and its landing in the cell above.
import {
  arch,
  box,
  type Corners,
  extrude,
  join,
  type ModuleDesign,
  panel,
  points,
  range,
  shade,
  sweep,
} from '../modelling/index.ts';
import { parapet } from './masonry.ts';
import { promenade } from './quays.ts';
import { HALF, PALETTE, STOREY, STREET } from './style.ts';
import { above, below, foot } from './terraces.ts';

const STEPS = 14;
const TREAD = 0.25;
const RISER = (STOREY - STREET) / STEPS;
const WIDTH = 1.45;
/** Where the flight ends and the landing begins. */
const HEAD = 1.2;
const START = HEAD - TREAD * STEPS;
const LANDING = 1.1;

/** Stops just short of the cell's top; the last riser is the edge of the landing. */
const profile = range(STEPS).flatMap((step) => {
  const [x, y] = [START + TREAD * step, STREET + RISER * step - 0.02];
  return points(-x, y, -x, y + RISER);
});

const steps = sweep(points(0, WIDTH - 0.1, 0, 0), [...profile, [-HEAD, STOREY - 0.02]], (band) =>
  band % 2 ? PALETTE.coping : PALETTE.masonry,
);

const rail = points(
  START - 0.06,
  0.56,
  HEAD - 0.55,
  2.85,
  HEAD,
  2.85,
  HEAD,
  2.98,
  HEAD - 0.6,
  2.98,
  START - 0.06,
  0.72,
);

const balustrade = join(
  extrude(points(START, 0, HEAD, 0, HEAD, 2.85, HEAD - 0.55, 2.85, START, 0.6), 0.2, PALETTE.masonry),
  extrude(rail, 0.3, PALETTE.coping),
);

const flight = join(
  steps,
  balustrade.move(0, 0, WIDTH - 0.1),
  box(LANDING, STOREY, WIDTH, PALETTE.masonry).move(HEAD + LANDING / 2, 0, WIDTH / 2),
  panel(arch(1.3, 1.9), shade(PALETTE.masonry, 0.35)).move(HEAD, STREET, WIDTH + 0.02),
);

const post = box(0.44, 1.15, 0.44, PALETTE.coping).move(0, 0.03, -0.12);

const landing = join(
  box(LANDING, STREET, WIDTH, PALETTE.masonry, PALETTE.coping).move(HEAD + LANDING / 2, 0, WIDTH / 2),
  parapet(points(HALF, 0, HEAD + LANDING, 0, HEAD + LANDING, WIDTH, HEAD, WIDTH)),
  parapet(points(HEAD - 0.4, 0, -HALF, 0)),
  post.move(HEAD - 0.4, 0, 0),
  post.move(HEAD, 0, WIDTH),
);

const BETWEEN: Corners = ['terrace', 'terrace', 'landing', 'air'];

export const stairs: ModuleDesign[] = [
  {
    name: 'stairs',
    model: join(foot('side'), flight),
    ...below('side', BETWEEN),
    walkable: ['east', 'south', 'west', 'top'],
    mirror: true,
    weight: 1.6,
    tags: ['terrace', 'stairs'],
    exclude: { east: ['stairs'], west: ['stairs'] },
  },
  {
    name: 'stairhead',
    model: join(promenade('side'), landing),
    ...above('side', BETWEEN),
    walkable: ['north', 'east', 'west', 'bottom'],
    mirror: true,
    tags: ['parapet', 'stairs'],
  },
];
