// Houses line the edge of a block, with the street to their south and the yard behind.
import type { Side } from '../modelling/box.ts';
import { type Color, type Corners, join, points, rounded, type Shape, sweep, type Vec2 } from '../modelling/index.ts';
import { HALF } from './style.ts';

export const FRONT = 1.15;
export const BACK = -2.15;
/** Half the depth of a house. */
export const SPAN = (FRONT - BACK) / 2;
/** Where the ridge runs. */
export const RIDGE = (FRONT + BACK) / 2;

/** The ground plan of one cell of a house. */
export interface Plan {
  name: string;
  /** Where it stands on the block. A corner has a second street to its east. */
  bend: 'side' | 'corner';
  /** The lines of its walls. They are open where the house goes on into the next cell. */
  paths: Vec2[][];
  joints: Side[];
  /** Tells this plan, and the way it faces, from the others. */
  corners: Corners;
  mirror?: boolean;
  weight: number;
  /** The odds of another storey against a roof. Narrow houses stay low. */
  rise: number;
}

export const PLANS: Plan[] = [
  {
    name: 'house',
    bend: 'side',
    paths: [points(-BACK, FRONT, BACK, FRONT, BACK, BACK, -BACK, BACK)],
    joints: [],
    corners: ['back', 'back', 'front', 'front'],
    weight: 5,
    rise: 0.55,
  },
  {
    name: 'wing',
    bend: 'side',
    paths: [points(HALF, FRONT, BACK, FRONT, BACK, BACK, HALF, BACK)],
    joints: ['east'],
    corners: ['back', 'joint', 'joint', 'front'],
    mirror: true,
    weight: 5,
    rise: 0.6,
  },
  {
    name: 'corner',
    bend: 'corner',
    paths: [points(FRONT, FRONT, BACK, FRONT, BACK, BACK, FRONT, BACK)],
    joints: [],
    corners: ['back', 'flank', 'front', 'flank'],
    weight: 3,
    rise: 0.45,
  },
  {
    name: 'end',
    bend: 'corner',
    paths: [points(-HALF, BACK, FRONT, BACK, FRONT, FRONT, -HALF, FRONT)],
    joints: ['west'],
    corners: ['joint', 'flank', 'front', 'joint'],
    mirror: true,
    weight: 6,
    rise: 0.6,
  },
  {
    name: 'elbow',
    bend: 'corner',
    paths: [points(FRONT, -HALF, FRONT, FRONT, -HALF, FRONT), points(-HALF, BACK, BACK, BACK, BACK, -HALF)],
    joints: ['west', 'north'],
    corners: ['valley', 'joint', 'front', 'joint'],
    weight: 2,
    rise: 0.7,
  },
];

export const isDetached = (plan: Plan): boolean => plan.joints.length === 0;

export const chamfered = (plan: Plan): Vec2[][] => plan.paths.map((path) => rounded(path, 0.14, 1, isDetached(plan)));

/** A profile drawn along the plan's walls. */
export const course = (plan: Plan, profile: Vec2[], color: Color): Shape =>
  join(...chamfered(plan).map((path) => sweep(path, profile, color, isDetached(plan))));
