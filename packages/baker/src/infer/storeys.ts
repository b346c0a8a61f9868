import { FLAGS, type Flag } from '../schema/kit.ts';
import { blocksOf } from './blocks.ts';
import { isOpen, profileOf } from './group.ts';
import type { Labelled } from './label.ts';
import { groupsAt, isAll, isCap, isMet, isTall, type Role, sidesOf } from './roles.ts';

/** A surface that lies this many cells above the ground is not ground. */
const RAISED = 0.1;

/** Whether a module needs nothing under it, as a bridge or a ceiling. */
export const floats = (role: Role): boolean => role.mesh !== undefined && groupsAt(role, 'bottom').every(isOpen);

const lowestOf = (group: Labelled): number => Math.min(...profileOf(group).probes.map(({ at }) => at[1]));

/** Where each module of a layered kit may stand. Given the ground, it keeps the middles of roofs off it. */
export function layerFlags(roles: Role[], ground?: Labelled): (role: Role) => Flag[] {
  const hasSolidBase = roles.some(
    (role) => role.mesh && groupsAt(role, 'bottom').some((group) => profileOf(group).solid),
  );
  const blocks = blocksOf(roles);
  const slabs = [...blocks].filter((role) => isCap(role) && !isTall(role));
  const paving = new Set(slabs.flatMap(sidesOf).map(({ group }) => group));
  const lacksGround = slabs.length === 0 && roles.every((role) => !role.mesh || blocks.has(role));
  const isCarried = (role: Role): boolean =>
    groupsAt(role, 'bottom').every((group) => isOpen(group) || isMet(group, 'bottom'));
  const hasFooting = (role: Role): boolean => {
    if (!isCarried(role)) return true;
    if (blocks.has(role)) return !isCap(role) || isAll(role, (group) => paving.has(group));
    return !hasSolidBase || lacksGround || groupsAt(role, 'bottom').every((group) => profileOf(group).solid);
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
