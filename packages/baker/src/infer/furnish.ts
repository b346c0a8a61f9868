import type { Kit } from '../schema/kit.ts';
import { hasSockets, isNewKit, withModules } from '../schema/modules.ts';
import { type Plan, withFirstWorld } from './first-world.ts';
import { flatPlans } from './flat-plans.ts';
import { isOpen, modulesOf, typical } from './group.ts';
import type { Labelled } from './label.ts';
import { findBackground, isAll, type Role, rolesOf, sidesOf } from './roles.ts';
import { storeyPlans, withClearSky } from './storey-plans.ts';
import type { Survey } from './survey.ts';
import { floorOf, walkableSides } from './walkable.ts';

/** What a kit is a kit of. */
interface Scheme {
  roles: Map<string, Role>;
  background?: Labelled;
  /** For a flat kit whose background is ground: the socket of the commonest way across it. */
  road?: Labelled;
}

function schemeOf(groups: Labelled[], { isLayered, blanks }: Survey): Scheme {
  const roles = rolesOf(groups);
  const background = findBackground(groups, [...roles.values()]);
  const hasGround = !isLayered && background !== undefined && !isOpen(background);
  for (const name of blanks) {
    const [{ group }] = sidesOf(roles.get(name) as Role);
    const isNeeded = isOpen(group) ? !hasGround : isLayered && modulesOf(group).size > 1;
    if (!isNeeded) roles.delete(name);
  }
  const [road] = groups
    .filter((group) => hasGround && typical(group).upright && group !== background && floorOf(group) !== undefined)
    .sort((a, b) => modulesOf(b).size - modulesOf(a).size);
  return { roles, background, road };
}

/**
 * Adds what sockets alone don't give. Modules that had no sockets get walkable faces. Flags and weights only mean
 * something beside each other, so they are proposed only where most modules had none.
 */
export function furnish(kit: Kit, groups: Labelled[], survey: Survey, fresh: boolean): Kit {
  const { roles, background, road } = schemeOf(groups, survey);
  const { isLayered } = survey;
  const isNew = (name: string): boolean => !hasSockets(survey.kit.modules[name]);
  const isWay = (group: Labelled): boolean => (isLayered ? !isOpen(group) : group === (road ?? background));
  const walked = withModules(kit, (module, name) => {
    const role = roles.get(name);
    if (!role && survey.blanks.includes(name)) return undefined;
    const walkable = role && isNew(name) ? walkableSides(role, isWay) : [];
    return walkable.length > 0 ? { walkable, ...module } : module;
  });
  const used = new Set([...roles.values()].flatMap(({ faces }) => faces.map(({ group }) => String(group.socket.id))));
  const rows = Object.entries(walked.sockets).filter(([id]) => used.has(id) || id in survey.kit.sockets);
  const tidied = { ...walked, sockets: Object.fromEntries(rows) };
  const air = [...roles].find(([, role]) => !role.mesh && isAll(role, isOpen))?.[0];
  const plans = (): Plan[] => (isLayered ? storeyPlans(roles, air) : flatPlans(roles, background, road !== undefined));
  const isBegun = !isNewKit(survey.kit);
  const whole = isBegun ? tidied : withFirstWorld({ blank: air, ...tidied }, plans());
  const isWeighted = (name: string): boolean => isBegun || kit.modules[name].weight !== undefined;
  return isLayered && !kit.recipe && (fresh || !isBegun) ? withClearSky(whole, roles, isWeighted) : whole;
}
