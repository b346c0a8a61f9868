// Houses line the edge of a block, with the street to their south and the yard behind.
import type { Side } from '#model';
import type { Corners, Vec2 } from '../modelling/index.ts';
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
}

const xz = (...numbers: number[]): Vec2[] =>
  numbers.flatMap((x, index): Vec2[] => (index % 2 ? [] : [[x, numbers[index + 1]]]));

export const PLANS: Plan[] = [
  {
    name: 'house',
    bend: 'side',
    paths: [xz(-BACK, FRONT, BACK, FRONT, BACK, BACK, -BACK, BACK)],
    joints: [],
    corners: ['back', 'back', 'front', 'front'],
    weight: 5,
  },
  {
    name: 'wing',
    bend: 'side',
    paths: [xz(HALF, FRONT, BACK, FRONT, BACK, BACK, HALF, BACK)],
    joints: ['east'],
    corners: ['back', 'joint', 'joint', 'front'],
    mirror: true,
    weight: 3,
  },
  {
    name: 'corner',
    bend: 'corner',
    paths: [xz(FRONT, FRONT, BACK, FRONT, BACK, BACK, FRONT, BACK)],
    joints: [],
    corners: ['back', 'flank', 'front', 'flank'],
    weight: 4,
  },
  {
    name: 'end',
    bend: 'corner',
    paths: [xz(-HALF, BACK, FRONT, BACK, FRONT, FRONT, -HALF, FRONT)],
    joints: ['west'],
    corners: ['joint', 'flank', 'front', 'joint'],
    mirror: true,
    weight: 4,
  },
  {
    name: 'elbow',
    bend: 'corner',
    paths: [xz(FRONT, -HALF, FRONT, FRONT, -HALF, FRONT), xz(-HALF, BACK, BACK, BACK, BACK, -HALF)],
    joints: ['west', 'north'],
    corners: ['valley', 'joint', 'front', 'joint'],
    weight: 2,
  },
];

export const isDetached = (plan: Plan): boolean => plan.joints.length === 0;
