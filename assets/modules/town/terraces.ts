// Ground raised by a storey: a wall below, a parapet above, and stairs between the two.
import {
  allCorners,
  along,
  arch,
  box,
  bush,
  type Corners,
  CROSSINGS,
  extrude,
  fill,
  join,
  lamp,
  type ModuleDesign,
  panel,
  points,
  range,
  type Shape,
  shade,
  sidesOf,
  sweep,
  tree,
} from '../modelling/index.ts';
import { BENDS, type Bend, bank, parapet, patchOf, roomIn } from './masonry.ts';
import { type Footing, onGround, paving } from './paving.ts';
import { brink, promenade } from './quays.ts';
import { CELL, HALF, PALETTE, STOREY, STREET } from './style.ts';

const foot = (bend: Bend): Shape => join(paving(3, roomIn(bend, 0.4, -1)), bank(patchOf(bend), 0));

const vaults = along(CELL, 2, () =>
  join(
    panel(arch(1.9, 2.45), PALETTE.coping).move(0, STREET, 0.03),
    panel(arch(1.5, 2.25), shade(PALETTE.masonry, 0.35)).move(0, STREET, 0.05),
  ),
);

const STEPS = 14;
const TREAD = 0.25;
const WIDTH = 1.45;
/** Where the flight ends and the landing begins. */
const HEAD = 1.2;
const LANDING = 1.1;

const FOOT = HEAD - TREAD * STEPS;
const RISER = (STOREY - STREET) / STEPS;

/** The last riser is the edge of the landing above. */
const flight = join(
  sweep(
    points(0, 0, 0, WIDTH),
    range(STEPS)
      .flatMap((step) =>
        points(-FOOT - TREAD * step, STREET + RISER * step, -FOOT - TREAD * step, STREET + RISER * (step + 1) - 0.02),
      )
      .concat([[-HEAD, STOREY - 0.02]]),
    (band) => (band % 2 ? PALETTE.coping : PALETTE.masonry),
  ).scale(-1, 1, 1),
  extrude(points(FOOT, 0, HEAD, 0, HEAD, 2.85, HEAD - 0.55, 2.85, FOOT, 0.6), 0.2, PALETTE.masonry).move(
    0,
    0,
    WIDTH - 0.1,
  ),
  extrude(
    points(FOOT - 0.06, 0.56, HEAD - 0.55, 2.85, HEAD, 2.85, HEAD, 2.98, HEAD - 0.6, 2.98, FOOT - 0.06, 0.72),
    0.3,
    PALETTE.coping,
  ).move(0, 0, WIDTH - 0.1),
  box(LANDING, STOREY, WIDTH, PALETTE.masonry).move(HEAD + LANDING / 2, 0, WIDTH / 2),
  panel(arch(1.3, 1.9), shade(PALETTE.masonry, 0.35)).move(HEAD, STREET, WIDTH + 0.02),
);

const post = box(0.44, 1.15, 0.44, PALETTE.coping).move(0, 0.03, -0.12);

const landing = join(
  box(LANDING, STREET, WIDTH, PALETTE.masonry, PALETTE.coping).move(HEAD + LANDING / 2, 0, WIDTH / 2),
  parapet([
    [HALF, 0],
    [HEAD + LANDING, 0],
    [HEAD + LANDING, WIDTH],
    [HEAD, WIDTH],
  ]),
  parapet([
    [HEAD - 0.4, 0],
    [-HALF, 0],
  ]),
  post.move(HEAD - 0.4, 0, 0),
  post.move(HEAD, 0, WIDTH),
);

const STAIRHEAD: Corners = ['terrace', 'terrace', 'landing', 'air'];

const below = (bend: Bend, top = fill(CROSSINGS[bend], 'terrace', 'air')): Footing =>
  onGround(fill(CROSSINGS[bend], 'terrace', 'street'), { top });

const above = (bend: Bend, bottom = fill(CROSSINGS[bend], 'terrace', 'air')): Footing =>
  brink(bend, 'parapet', { bottom });

const CORNERS = ['terrace-corner', 'terrace-prow'];

const WALLS: Record<Bend, Partial<ModuleDesign>> = {
  // `terrace-prow` has the fourth turn.
  corner: { weight: 0.75, turns: [1, 2, 3], exclude: { north: CORNERS, west: CORNERS } },
  side: {
    weight: 10,
    alternatives: { vaults: [[foot('side'), vaults], 0.8] },
    props: { bush: [bush(2).move(0, STREET, 0.4), 0.4] },
  },
  nook: { weight: 0.3 },
};

const PROPS: Record<Bend, ModuleDesign['props']> = {
  corner: { tree: [tree(8, PALETTE.pink).scale(0.66).move(-1.1, STREET, -1.1), 0.6] },
  side: { lamp: [lamp().move(0, STREET, -0.55), 0.3] },
  nook: { lamp: [lamp().move(-0.1, STREET, -0.1), 0.6] },
};

export const terraces: ModuleDesign[] = [
  {
    name: 'terrace',
    model: box(CELL, STOREY, CELL, PALETTE.masonry),
    faces: { ...sidesOf(allCorners('terrace')), top: 'ground', bottom: 'ground' },
    flags: ['airborne', 'inside'],
    weight: 20,
    tags: ['terrace'],
  },
  ...BENDS.flatMap((bend) => [
    { name: `terrace-${bend}`, model: foot(bend), ...below(bend), tags: ['terrace'], ...WALLS[bend] },
    {
      name: `parapet-${bend}`,
      model: join(promenade(bend), parapet(patchOf(bend).edge)),
      ...above(bend),
      tags: ['parapet'],
      props: PROPS[bend],
    },
  ]),
  {
    // Every terrace has a south-east corner, and only stairs may stand west of one: so every terrace has a way up.
    name: 'terrace-prow',
    model: foot('corner'),
    ...below('corner'),
    turns: [0],
    weight: 0.25,
    tags: ['terrace'],
    exclude: { west: ['terrace-side', 'terrace-nook'] },
  },
  {
    name: 'stairs',
    model: join(foot('side'), flight),
    ...below('side', STAIRHEAD),
    walkable: ['east', 'south', 'west', 'top'],
    mirror: true,
    weight: 2.5,
    tags: ['terrace', 'stairs'],
    exclude: { east: ['stairs'], west: ['stairs'] },
  },
  {
    name: 'stairhead',
    model: join(promenade('side'), landing),
    ...above('side', STAIRHEAD),
    walkable: ['north', 'east', 'west', 'bottom'],
    mirror: true,
    tags: ['parapet', 'stairs'],
  },
];
