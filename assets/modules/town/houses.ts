// A house is a ground floor, any number of storeys and a roof, all of one colour and one plan.
import type { Side } from '#model';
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
  rounded,
  type Shape,
  shade,
  sidesOf,
  sweep,
  type Vec2,
} from '../modelling/index.ts';
import { dress, GROUND_FLOORS, UPPER_FLOORS } from './facades.ts';
import { plot } from './gardens.ts';
import { onGround } from './paving.ts';
import { isDetached, PLANS, type Plan, RIDGE } from './plans.ts';
import { chimney, roofsOf } from './roofs.ts';
import { LIVERIES, type Livery, PALETTE, STOREY, STREET } from './style.ts';

/** A profile drawn along the plan's walls, whose corners are chamfered. */
function course(plan: Plan, profile: Vec2[], color: string): Shape {
  const closed = isDetached(plan);
  return join(...plan.paths.map((path) => sweep(rounded(path, 0.14, 1, closed), profile, color, closed)));
}

function shell(plan: Plan, { plaster }: Livery, height: number): Shape {
  const upright = [0, height].map((y): Vec2 => [0, y]);
  return course(plan, upright, plaster);
}

/** Closes a storey, for views that cut the upper layers away. */
const ceiling = (plan: Plan): Shape =>
  floor(
    plan.paths.flatMap((path) => rounded(path, 0.14, 1, isDetached(plan))),
    STOREY,
    PALETTE.masonry,
  );

const ledge = (from: number, to: number): Vec2[] => [
  [0, from],
  [0.06, from],
  [0.06, to - 0.05],
  [0, to],
];

/** The first model and its alternatives, all equally likely. */
function choices(models: Record<string, Model>): Pick<ModuleDesign, 'model' | 'alternatives'> {
  const [[, model], ...others] = Object.entries(models);
  return { model, alternatives: Object.fromEntries(others.map(([name, other]) => [name, [other, 1]])) };
}

function storeys(plan: Plan, body: Shape, trim: Shape, facades: typeof GROUND_FLOORS): Record<string, Model> {
  const shared = join(trim, ceiling(plan));
  return Object.fromEntries(
    Object.entries(facades).map(([name, facade]) => [name, [body, join(shared, dress(plan, facade))]]),
  );
}

const CHIMNEYS = { side: chimney.move(-0.9, 0, RIDGE - 0.7), corner: chimney.move(RIDGE + 0.7, 0, RIDGE - 0.7) };

function house(plan: Plan, livery: Livery): ModuleDesign[] {
  const name = `${livery.name}-${plan.name}`;
  const stack = mapCorners(plan.corners, (state) => `${livery.name} ${state}`);
  /** The sides on which this level goes on into the next cell. */
  const joints = (level: string): Partial<Record<Side, Contact>> => {
    const sides = sidesOf(fill(CROSSINGS[plan.bend], `${livery.name} ${level}`, 'frontage'));
    return Object.fromEntries(plan.joints.map((side) => [side, sides[side]]));
  };
  const common = { mirror: plan.mirror, tags: ['house', livery.name] };
  const walls = shell(plan, livery, STOREY);
  const weathered = walls.paint(([, y], color) => blend(shade(color, 0.8), color, y / STOREY));
  const base = join(plot(plan), course(plan, ledge(STREET, 0.75), PALETTE.masonry));
  return [
    {
      name,
      ...choices(storeys(plan, weathered, base, GROUND_FLOORS)),
      ...onGround(fill(CROSSINGS[plan.bend], 'yard', 'street'), { ...joints('ground floor'), top: stack }),
      ...common,
      weight: plan.weight * livery.weight,
      tags: [...common.tags, 'ground-floor'],
    },
    {
      name: `${name}-storey`,
      ...choices(storeys(plan, walls, course(plan, ledge(0.04, 0.2), PALETTE.trim), UPPER_FLOORS)),
      faces: { ...allSides('air'), ...joints('storey'), top: stack, bottom: stack },
      flags: ['airborne', 'inside'],
      ...common,
      weight: 1.3,
      tags: [...common.tags, 'storey'],
    },
    {
      name: `${name}-roof`,
      ...choices(roofsOf(plan, livery, shell(plan, livery, 0.3))),
      faces: { ...allSides('air'), ...joints('roof'), top: 'air', bottom: stack },
      flags: ['airborne', 'roof', 'inside'],
      ...common,
      tags: [...common.tags, 'roof'],
      props: { chimney: [CHIMNEYS[plan.bend], 0.55] },
    },
  ];
}

export const houses = LIVERIES.flatMap((livery) => PLANS.flatMap((plan) => house(plan, livery)));
