// Ground raised by a storey: a wall below and a parapet above.
import {
  allCorners,
  along,
  arch,
  box,
  bush,
  COLORS,
  CROSSINGS,
  cypress,
  fill,
  join,
  lamp,
  type ModuleDesign,
  panel,
  type Shape,
  shade,
  sidesOf,
  tree,
} from '../modelling/index.ts';
import { creeper } from './joinery.ts';
import { BENDS, type Bend, bank, parapet, patchOf, roomIn } from './masonry.ts';
import { type Footing, lawn, onGround, paving } from './paving.ts';
import { brink, promenade } from './quays.ts';
import { CELL, PALETTE, STOREY, STREET } from './style.ts';

export const foot = (bend: Bend): Shape => join(paving(3, roomIn(bend, 0.4, -1)), bank(patchOf(bend), 0));

export const rampart = (bend: Bend): Shape => join(promenade(bend), parapet(patchOf(bend).edge));

const vaults = along(CELL, 2, () =>
  join(
    panel(arch(1.9, 2.45), PALETTE.coping).move(0, STREET, 0.03),
    panel(arch(1.5, 2.25), shade(PALETTE.masonry, 0.35)).move(0, STREET, 0.05),
  ),
);

export const below = (bend: Bend, top = fill(CROSSINGS[bend], 'terrace', 'air')): Footing =>
  onGround(fill(CROSSINGS[bend], 'terrace', 'street'), { top });

export const above = (bend: Bend, bottom = fill(CROSSINGS[bend], 'terrace', 'air')): Footing =>
  brink(bend, 'parapet', { bottom });

export const CORNERS = ['terrace-corner', 'terrace-prow'];

const WALLS: Record<Bend, Partial<ModuleDesign>> = {
  // `terrace-prow` has the fourth turn.
  corner: { weight: 0.75, turns: [1, 2, 3], exclude: { north: CORNERS, west: CORNERS } },
  side: {
    weight: 4,
    alternatives: { vaults: [[foot('side'), vaults], 0.8] },
    props: { creeper: [creeper(COLORS.leaf).scale(1.3, 1, 1).move(-0.1, STREET, 0.05), 0.5] },
  },
  nook: { weight: 0.3, props: { cypress: [cypress(4).move(1.05, STREET, 1.05), 0.7] } },
};

const planter = join(
  box(1.7, 0.4, 0.6, PALETTE.brick),
  along(1.7, 3, (index) =>
    bush(index, index === 1 ? PALETTE.pink : COLORS.leaf)
      .scale(0.8)
      .move(0, 0.3, 0),
  ),
);

const PROPS: Record<Bend, ModuleDesign['props']> = {
  corner: { tree: [tree(8, PALETTE.pink).scale(0.75).move(-1.05, STREET, -1.05), 0.7] },
  side: {
    lamp: [lamp().move(0, STREET, -0.55), 0.3],
    planter: [planter.move(1.3, STREET, -0.7), 0.5],
    cypress: [cypress(3).scale(0.8).move(-1.3, STREET, -0.85), 0.45],
  },
  nook: { tree: [join(lawn(1.7), tree(10).move(0, STREET, 0)).move(-0.55, 0, -0.55), 0.8] },
};

export const terraces: ModuleDesign[] = [
  {
    name: 'terrace',
    model: box(CELL, STOREY, CELL, PALETTE.masonry),
    faces: { ...sidesOf(allCorners('terrace')), top: 'ground', bottom: 'ground' },
    flags: ['airborne', 'inside'],
    weight: 8,
    tags: ['terrace'],
  },
  ...BENDS.flatMap((bend) => [
    { name: `terrace-${bend}`, model: foot(bend), ...below(bend), tags: ['terrace'], ...WALLS[bend] },
    {
      name: `parapet-${bend}`,
      model: rampart(bend),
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
];
