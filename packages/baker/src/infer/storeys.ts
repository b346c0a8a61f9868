import { SIDES } from '#model';
import { FLAGS, type Flag, type KitPair } from '../kit/kit.ts';
import { isOpen, profileOf } from './group.ts';
import type { Labelled } from './label.ts';
import { isLevel } from './likeness.ts';
import { groupsAt, isMet, type Role, sidesOf } from './roles.ts';

/** A surface that lies this many cells above the ground is not ground. */
const RAISED = 0.1;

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

/** Whether a module needs nothing under it, as a bridge or a ceiling. */
export const floats = (role: Role): boolean => role.mesh !== undefined && groupsAt(role, 'bottom').every(isOpen);

const lowestOf = (group: Labelled): number => Math.min(...profileOf(group).probes.map(({ at }) => at[1]));

/** Where each module of a layered kit may stand. Given the ground, it keeps the middles of roofs off it. */
export function layerFlags(roles: Role[], ground?: Labelled): (role: Role) => Flag[] {
  const hasSolidBase = roles.some(
    (role) => role.mesh && groupsAt(role, 'bottom').some((group) => profileOf(group).solid),
  );
  const areBlocks = isAllBlocks(roles);
  const isCarried = (role: Role): boolean =>
    groupsAt(role, 'bottom').every((group) => isOpen(group) || isMet(group, 'bottom'));
  const hasFooting = (role: Role): boolean => {
    if (!isCarried(role)) return true;
    if (areBlocks) return !role.mesh || !isCap(role);
    return !hasSolidBase || groupsAt(role, 'bottom').every((group) => profileOf(group).solid);
  };
  // The middle of a roof has a solid bottom, as the ground has, but it lies higher and runs on into eaves.
  const eaves = roles.filter((role) => isCap(role) && !hasFooting(role));
  const roofing = new Set(
    eaves
      .flatMap((role) => sidesOf(role).map(({ group }) => group))
      .filter((group) => ground && profileOf(group).length > 0 && lowestOf(group) > lowestOf(ground) + RAISED),
  );
  return (role) => {
    const isRoofing = isCap(role) && isCarried(role) && sidesOf(role).some(({ group }) => roofing.has(group));
    const flags = {
      grounded: hasFooting(role) && !isRoofing,
      roof: isCap(role),
      airborne: isCarried(role),
      inside: false,
    };
    return FLAGS.filter((flag) => flags[flag]);
  };
}
