import type { Profile } from '../geometry/profile.ts';
import type { Shape } from './shapes.ts';

/** Why a shape is in its socket. */
export type Reason = 'typical' | 'close' | 'paint' | 'ornament' | 'sliver' | 'chosen';

export interface Member {
  shape: Shape;
  /** The pose of the group's first shape that this one is taken for. */
  pose: number;
  reason: Reason;
  /** From 0, certain, to 1, a toss-up. */
  doubt: number;
}

/** Shapes that are taken for one socket. The first is the typical one. */
export interface Group {
  members: Member[];
  /** After how many poses the typical shape repeats: 1 when it is symmetric. */
  period: number;
}

/** The user's word on shapes, by id: each belongs with the shape it names, which may be itself. */
export type Verdicts = Record<number, number>;

export const typical = (group: Group): Shape => group.members[0].shape;

export const facesOf = (group: Group): Shape['faces'] => group.members.flatMap(({ shape }) => shape.faces);

export const modulesOf = (group: Group): Set<string> => new Set(facesOf(group).map(({ module }) => module));

export const profileOf = (group: Group): Profile => typical(group).poses[0];

/** Whether a group's faces lie in the open air. */
export const isOpen = (group: Group): boolean => profileOf(group).length === 0 && !profileOf(group).solid;

/** Whether one module can stand on another by this group. */
export const isJoint = (group: Group): boolean =>
  !isOpen(group) && ['top', 'bottom'].every((end) => facesOf(group).some(({ face, mesh }) => mesh && face === end));
