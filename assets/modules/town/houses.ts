// A house is a ground floor, any number of storeys and a roof, all of one colour and one plan.
import type { Side } from '../modelling/box.ts';
import {
  allSides,
  blend,
  type Contact,
  CROSSINGS,
  fill,
  floor,
  join,
  type Model,
  type ModuleDesign,
  mapCorners,
  offset,
  points,
  type Shape,
  shade,
  sidesOf,
} from '../modelling/index.ts';
import { BEHIND_ARCH, dress, type Facade, GROUND_FLOORS, PERCHED_FLOORS, UPPER_FLOORS } from './facades.ts';
import { plot } from './gardens.ts';
import { passage } from './passage.ts';
import { onGround } from './paving.ts';
import { PERCHES, type Perch } from './perches.ts';
import { chamfered, course, PLANS, type Plan, RIDGE } from './plans.ts';
import { brink } from './quays.ts';
import { chimney, roofsOf } from './roofs.ts';
import { LIVERIES, type Livery, PALETTE, STOREY, STREET } from './style.ts';

const CHIMNEYS = { side: chimney.move(-0.9, 0, RIDGE - 0.7), corner: chimney.move(RIDGE + 0.7, 0, RIDGE - 0.7) };

/** The alternatives whose weight is not 1. */
const ODDS: Record<string, number> = { terrace: 0.4, front: 1.5 };

/** The first model and its alternatives. */
function choices(models: Record<string, Model>): Pick<ModuleDesign, 'model' | 'alternatives'> {
  const [[, model], ...others] = Object.entries(models);
  return { model, alternatives: Object.fromEntries(others.map(([name, other]) => [name, [other, ODDS[name] ?? 1]])) };
}

const dressed = (plan: Plan, facades: Record<string, Facade>, ...body: Shape[]): Record<string, Model> =>
  Object.fromEntries(Object.entries(facades).map(([name, facade]) => [name, [...body, dress(plan, facade)]]));

function house(plan: Plan, livery: Livery): ModuleDesign[] {
  const name = `${livery.name}-${plan.name}`;
  const stack = mapCorners(plan.corners, (state) => `${livery.name} ${state}`);
  /** The sides on which this level goes on into the next cell. */
  const joints = (level: string): Partial<Record<Side, Contact>> => {
    const sides = sidesOf(fill(CROSSINGS[plan.bend], `${livery.name} ${level}`, 'frontage'));
    return Object.fromEntries(plan.joints.map((side) => [side, sides[side]]));
  };
  const part = (tag: string): Partial<ModuleDesign> => ({ mirror: plan.mirror, tags: ['house', livery.name, tag] });
  // The ceiling closes a storey, for views that cut the upper layers away.
  const walls = join(
    course(plan, points(0, 0, 0, STOREY), livery.plaster),
    floor(offset(chamfered(plan).flat(), -0.1), STOREY, livery.plaster),
  );
  const base = join(
    walls.paint(([, y], color) => blend(shade(color, 0.75), color, y / STOREY)),
    course(plan, points(0.06, STREET, 0.06, 0.7, 0, 0.76), PALETTE.masonry),
    course(plan, points(0, 2.78, 0.07, 2.82, 0.07, 2.94, 0, 2.97), PALETTE.trim),
  );
  const storey: ModuleDesign = {
    name: `${name}-storey`,
    ...choices(dressed(plan, UPPER_FLOORS, walls)),
    faces: { ...allSides('air'), ...joints('storey'), top: stack, bottom: stack },
    flags: ['airborne', 'inside'],
    weight: plan.rise,
    ...part('storey'),
  };
  const arch: ModuleDesign = {
    ...storey,
    name: `${name}-arch`,
    model: [walls, join(dress(plan, BEHIND_ARCH), passage)],
    alternatives: undefined,
    faces: { ...storey.faces, south: 'passage' },
    weight: 1.5,
    exclude: { top: [`${name}-arch`] },
    ...part('arch'),
  };
  const perched = (perch: Perch): ModuleDesign => ({
    name: `${name}-${perch.name}`,
    ...choices(dressed(plan, PERCHED_FLOORS, base, perch.paving)),
    ...brink(plan.bend, perch.rim, { bottom: perch.corners, top: stack }),
    walkable: undefined,
    weight: livery.weight,
    ...part('ground-floor'),
  });
  return [
    {
      name,
      ...choices(dressed(plan, GROUND_FLOORS, base, plot(plan.bend))),
      ...onGround(fill(CROSSINGS[plan.bend], 'yard', 'street'), { ...joints('ground floor'), top: stack }),
      weight: plan.weight * livery.weight,
      exclude: livery.hasCottages ? undefined : { top: [`${name}-roof`] },
      ...part('ground-floor'),
    },
    ...PERCHES.filter((perch) => perch.plan === plan).map(perched),
    storey,
    ...(plan.name === 'house' ? [arch] : []),
    {
      name: `${name}-roof`,
      ...choices(roofsOf(plan, livery)),
      faces: { ...allSides('air'), ...joints('roof'), top: 'air', bottom: stack },
      flags: ['airborne', 'roof', 'inside'],
      props: { chimney: [CHIMNEYS[plan.bend], 0.55] },
      ...part('roof'),
    },
  ];
}

export const houses = LIVERIES.flatMap((livery) => PLANS.flatMap((plan) => house(plan, livery)));
