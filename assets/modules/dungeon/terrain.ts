// The rock rises from a lake in terraces. Each cliff is a foot in one layer with a brink on it in the next.
import {
  allCorners,
  type Corners,
  CROSSINGS,
  fill,
  join,
  type ModuleDesign,
  mapCorners,
  rounded,
  type Shape,
  sidesOf,
} from '../modelling/index.ts';
import { contactsOf } from './carve.ts';
import { type Land, landOf } from './plan.ts';
import {
  boulder,
  boulders,
  brinkOf,
  cliffFoot,
  core,
  crystals,
  cutTop,
  facets,
  mushrooms,
  stalagmites,
  vent,
} from './rock.ts';
import { CUT, PALETTE, PLINTH, STOREY } from './style.ts';

export type Bend = 'side' | 'nook' | 'corner' | 'headland';

export interface Cliff {
  name: Bend;
  /** The corners on the high side. */
  high: Corners<boolean>;
  land: Land;
  /** What its foot and its brink meet by. */
  joint: Corners;
}

function cliffOf(name: Bend, high: Corners<boolean>): Cliff {
  return { name, high, land: landOf(mapCorners(high, (isHigh) => !isHigh)), joint: fill(high, 'solid', 'air') };
}

const corner = cliffOf('corner', CROSSINGS.corner);

/** A square corner can carry a room. A headland is round, and carries only rock. */
export const CLIFFS: Record<Bend, Cliff> = {
  side: cliffOf('side', CROSSINGS.side),
  nook: cliffOf('nook', CROSSINGS.nook),
  corner,
  headland: {
    ...corner,
    name: 'headland',
    land: { ...corner.land, edge: rounded(corner.land.edge, 3.5, 3, false) },
    joint: fill(corner.high, 'headland', 'air'),
  },
};

/** Two cliffs may not face each other across a mere crack. */
export function noCracks(prefix: string, { name }: Cliff): ModuleDesign['exclude'] {
  if (name === 'side') return { south: [`${prefix}-side`] };
  return name === 'nook' ? { east: [`${prefix}-nook:south`] } : undefined;
}

export const WHOLE = landOf(allCorners(false));

const onTop = (shape: Shape, x = 0, z = 0): Shape => shape.move(x, CUT, z);

const bedrock = (seed: number, swell: number): Shape =>
  join(core(WHOLE, PLINTH), facets(CUT, PALETTE.rock, seed, swell));

/** The weights of brinks and of feet. */
const TOPS = { side: 1.5, nook: 1.5, corner: 0.3, headland: 1 };
const FEET = { side: 0.25, nook: 0.03, corner: 0.12, headland: 0.05 };

function terrace(cliff: Cliff): ModuleDesign[] {
  const { name, high, land, joint } = cliff;
  const foot = (seed: number): Shape =>
    join(core(WHOLE, PLINTH), core(land, STOREY), cutTop(WHOLE.rest), cliffFoot(land.edge, CUT, PALETTE.rock, seed));
  const brink = (seed: number): Shape => join(core(land, PLINTH), brinkOf(land, seed));
  return [
    {
      name: `cliff-${name}`,
      model: foot(1),
      alternatives: cliff === CLIFFS.side ? { rough: [foot(6), 1] } : undefined,
      faces: { ...sidesOf(fill(high, 'solid', 'rock')), top: joint, bottom: 'solid' },
      flags: ['airborne', 'inside'],
      exclude: noCracks('cliff', cliff),
      weight: FEET[name],
      tags: ['cliff'],
    },
    {
      name: `brink-${name}`,
      model: brink(1),
      alternatives: {
        boulders: [[brink(4), onTop(boulders(0.85, 2), -0.9, -0.9)], 1],
        stalagmites: [[brink(7), onTop(stalagmites(1.9, 3), -0.7, -0.7)], 0.7],
        crystals: [[brink(4), onTop(join(crystals(1.8), boulder(0.6, 1).move(0.6, 0, -0.5)), -0.8, -0.7)], 0.3],
      },
      faces: { ...sidesOf(fill(high, 'rock', 'air')), top: 'air', bottom: joint },
      flags: ['airborne', 'roof', 'inside'],
      weight: TOPS[name],
      tags: ['rock'],
    },
  ];
}

export const terrain: ModuleDesign[] = [
  {
    name: 'solid',
    model: core(WHOLE, STOREY),
    faces: { ...sidesOf(allCorners('solid')), top: 'solid', bottom: 'solid' },
    flags: ['grounded', 'airborne', 'inside'],
    weight: 20,
    tags: ['solid'],
  },
  {
    name: 'rock',
    model: bedrock(1, 0.6),
    alternatives: {
      boulders: [[bedrock(2, 0.1), onTop(boulders(1.15, 5))], 1],
      stalagmites: [[bedrock(2, 0.1), onTop(stalagmites(1.95, 1), 0.3, 0.2)], 0.7],
      crystals: [[bedrock(3, 0.1), onTop(crystals(1.95), -0.2, 0.3)], 0.5],
      vent: [[bedrock(3, 0), onTop(vent(1))], 0.6],
      mushrooms: [[bedrock(3, 0.1), onTop(mushrooms(1.6, PALETTE.clay))], 0.4],
    },
    faces: contactsOf({ corners: allCorners('rock') }),
    flags: ['airborne', 'roof', 'inside'],
    weight: 2,
    tags: ['rock'],
  },
  ...Object.values(CLIFFS).flatMap(terrace),
];
