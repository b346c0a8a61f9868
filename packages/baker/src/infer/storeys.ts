import { SIDES } from '#model';
import type { Flag, KitPair } from '../kit/kit.ts';
import { isOpen, profileOf } from './group.ts';
import type { Labelled } from './label.ts';
import { isLevel } from './likeness.ts';
import { groupsAt, isMet, type Role, sidesOf } from './roles.ts';

/** A side that says nothing of what should stand beside it. */
export const isPlain = (group: Labelled): boolean => profileOf(group).length === 0 || isLevel(profileOf(group));

const isCap = (role: Role): boolean => groupsAt(role, 'top').every((group) => isOpen(group) || !isMet(group, 'top'));

/** Whether a kit is all closed blocks and their roofs: none has a side in the open, so nothing would ever meet the air. */
export const isAllBlocks = (roles: Role[]): boolean =>
  roles.every((role) => !role.mesh || sidesOf(role).every(({ group }) => !isOpen(group) && isPlain(group)));

/** Lets the air stand beside every block, whose sides are finished walls as much as they are joints. */
export function airBesideBlocks(roles: Map<string, Role>, air: string): KitPair[] {
  return [...roles]
    .filter(([, role]) => role.mesh && sidesOf(role).length === SIDES.length)
    .flatMap(([a]) => SIDES.flatMap((aFace) => SIDES.map((bFace) => ({ a, aFace, b: air, bFace }))));
}

/** Where each module of a layered kit may stand. */
export function layerFlags(roles: Role[]): (role: Role) => Flag[] {
  const hasSolidBase = roles.some(
    (role) => role.mesh && groupsAt(role, 'bottom').some((group) => profileOf(group).solid),
  );
  const areBlocks = isAllBlocks(roles);
  return (role) => {
    const bottoms = groupsAt(role, 'bottom');
    const isCarried = bottoms.every((group) => isOpen(group) || isMet(group, 'bottom'));
    const standsOnSolid = !hasSolidBase || bottoms.every((group) => profileOf(group).solid);
    const flags: Record<string, boolean> = {
      grounded: !isCarried || (areBlocks ? !role.mesh || !isCap(role) : standsOnSolid),
      roof: isCap(role),
      airborne: isCarried,
    };
    return Object.keys(flags).filter((flag) => flags[flag]) as Flag[];
  };
}
