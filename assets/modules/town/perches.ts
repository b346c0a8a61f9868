// Piers that stand out from a quay or a terrace, so that a house can perch on the very edge.
import {
  arch,
  type Corners,
  CROSSINGS,
  fill,
  hull,
  join,
  type ModuleDesign,
  offset,
  panel,
  points,
  ring,
  type Shape,
  shade,
  sweep,
  type Vec2,
} from '../modelling/index.ts';
import { onSeabed, shore } from './harbour.ts';
import { door, shuttered } from './joinery.ts';
import { QUAY, weedy } from './masonry.ts';
import { slab } from './paving.ts';
import { chamfered, FRONT, isDetached, PLANS, type Plan, RIDGE } from './plans.ts';
import { promenade } from './quays.ts';
import { PALETTE, STOREY, STREET, TIDE } from './style.ts';
import { below, CORNERS, foot, rampart } from './terraces.ts';

/** The top of a pier, as the ground floor above it needs to know it. */
export interface Perch {
  name: string;
  plan: Plan;
  /** What runs along the edge on either side of the house. */
  rim: 'coping' | 'parapet';
  corners: Corners;
  paving: Shape;
}

const LEDGE = 0.12;

const outlineOf = (plan: Plan): Vec2[] => offset(chamfered(plan)[0], LEDGE);

const perch = (name: string, plan: Plan, rim: Perch['rim']): Perch => ({
  name,
  plan,
  rim,
  corners: fill(CROSSINGS[plan.bend], name, 'air'),
  paving: join(
    rim === 'parapet' ? rampart(plan.bend) : promenade(plan.bend, QUAY),
    slab(outlineOf(plan)).scale(1, 1.6, 1),
  ),
});

/** A pier that rises from `ground`, with something on its front. */
function pier(plan: Plan, ground: number, front: Shape): Shape {
  const rings = [Math.max(0, ground - 0.2), ground + 0.7, STOREY].map((y) => ring(outlineOf(plan), y));
  return join(
    weedy(hull(rings, PALETTE.masonry), ground),
    front.move(plan.bend === 'side' ? 0 : RIDGE, ground, FRONT + LEDGE),
  );
}

const watergate = join(
  panel(arch(1.9, 1.45), PALETTE.coping).move(0, 0, 0.03),
  panel(arch(1.5, 1.25), shade(PALETTE.deep, 0.4)).move(0, 0, 0.05),
);

const cellar = join(door(PALETTE.red).move(-1, STREET, 0), shuttered(PALETTE.green).move(1, 1.1, 0));

const WHARVES = PLANS.filter(isDetached).map((plan) => perch('wharf', plan, 'coping'));
const BASTION = perch('bastion', WHARVES[0].plan, 'parapet');

export const PERCHES = [...WHARVES, BASTION];

/** Corners and stairs are reached along the edge, so no house may stand in their way. */
const notBeside = ({ bend }: Plan, modules: string[]): ModuleDesign['exclude'] => ({
  west: modules,
  [bend === 'side' ? 'east' : 'north']: modules,
});

export const piers: ModuleDesign[] = [
  ...WHARVES.map(({ plan, corners }) => {
    const foam = sweep(outlineOf(plan), points(0.16, TIDE + 0.04, 0, TIDE + 0.04), PALETTE.foam, true);
    return {
      name: `wharf-${plan.bend}`,
      model: [shore(plan.bend), join(pier(plan, TIDE, watergate), foam)],
      ...onSeabed(fill(CROSSINGS[plan.bend], 'ground', 'sea'), corners),
      weight: plan.bend === 'side' ? 2.6 : 0.6,
      tags: ['shore'],
      exclude: notBeside(plan, ['shore-corner', 'wharf-corner']),
    };
  }),
  {
    name: 'bastion',
    model: [foot('side'), pier(BASTION.plan, 0, cellar)],
    ...below('side', BASTION.corners),
    weight: 5,
    tags: ['terrace'],
    exclude: notBeside(BASTION.plan, [...CORNERS, 'stairs']),
  },
];
