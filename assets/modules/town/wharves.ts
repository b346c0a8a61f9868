// Footings that stand out from the quay, for houses that rise straight from the water.
import {
  arch,
  blend,
  type Corners,
  CROSSINGS,
  fill,
  hull,
  join,
  type ModuleDesign,
  mapCorners,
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
import { slab } from './paving.ts';
import { chamfered, FRONT, isDetached, PLANS, type Plan } from './plans.ts';
import { promenade } from './quays.ts';
import { PALETTE, STOREY, TIDE } from './style.ts';

const outlineOf = (plan: Plan): Vec2[] => offset(chamfered(plan)[0], 0.12);

export const wharfCorners = (plan: Plan): Corners =>
  mapCorners(CROSSINGS[plan.bend], (isAshore) => (isAshore ? 'wharf' : 'air'));

/** What the ground floor stands on. */
export const wharfTop = (plan: Plan): Shape => join(promenade(plan.bend), slab(outlineOf(plan)).scale(1, 1.6, 1));

const watergate = join(
  panel(arch(1.9, 1.45), PALETTE.coping).move(0, 0, 0.01),
  panel(arch(1.5, 1.25), shade(PALETTE.deep, 0.4)).move(0, 0, 0.03),
);

function footing(plan: Plan): Shape {
  const outline = outlineOf(plan);
  const pier = hull(
    [TIDE - 0.2, TIDE + 0.7, STOREY].map((y) => ring(outline, y)),
    PALETTE.masonry,
  );
  return join(
    pier.paint(([, y], color) => blend(PALETTE.weed, color, (y - TIDE + 0.25) / 0.95)),
    sweep(outline, points(0.16, TIDE + 0.04, 0, TIDE + 0.04), PALETTE.foam, true),
    watergate.move(plan.bend === 'side' ? 0 : -0.5, TIDE, FRONT + 0.14),
  );
}

export const wharves: ModuleDesign[] = PLANS.filter(isDetached).map((plan) => ({
  name: `wharf-${plan.bend}`,
  model: [shore(plan.bend), footing(plan)],
  ...onSeabed(fill(CROSSINGS[plan.bend], 'ground', 'sea'), wharfCorners(plan)),
  weight: plan.bend === 'side' ? 2 : 0.3,
  tags: ['shore'],
  // The corner of a quay is reached along it, so no house may stand in the way.
  exclude: { east: ['shore-corner'], west: ['shore-corner'] },
}));
