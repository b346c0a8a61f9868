import { bake } from '../bake/bake.ts';
import type { Flag, Kit } from '../kit/kit.ts';
import { isOpen, modulesOf, typical } from './group.ts';
import type { Labelled } from './label.ts';
import { hasSockets, isNewKit, withModules } from './modules.ts';
import { balance, recipesFor } from './recipe.ts';
import { findBackground, type Role, rolesOf, sidesOf } from './roles.ts';
import { airBesideBlocks, isAllBlocks, isPlain, layerFlags } from './storeys.ts';
import type { Survey } from './survey.ts';
import { floorOf, walkableSides } from './walkable.ts';
import { proposeWeights } from './weights.ts';

/** What a kit is a kit of. */
interface Scheme {
  roles: Map<string, Role>;
  isLayered: boolean;
  background?: Labelled;
  /** Whether the kit is flat, and its background is ground rather than air. */
  hasGround: boolean;
  /** The socket of the commonest way across that ground. */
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
  return { roles, isLayered, background, hasGround, road };
}

const isAll = (role: Role, test: (group: Labelled) => boolean): boolean =>
  sidesOf(role).every(({ group }) => test(group));

/** Gives a new kit the flags, weights and recipe for a good first world. */
function withFirstWorld(kit: Kit, { roles, isLayered, background, hasGround, road }: Scheme): Kit {
  const isBackground = isLayered ? isPlain : (group: Labelled): boolean => group === background;
  const flagsOf = isLayered ? layerFlags([...roles.values()]) : (): Flag[] => ['grounded', 'roof'];
  const weights = proposeWeights(roles, isBackground, { hasGround, isLayered });
  const air = [...roles].find(([, role]) => !role.mesh && isAll(role, isOpen))?.[0];
  const needsAir = isLayered && air !== undefined && isAllBlocks([...roles.values()]);
  const fillers = new Set(
    needsAir ? [air] : [...roles].flatMap(([name, role]) => (isAll(role, isBackground) ? name : [])),
  );
  const base = {
    blank: air,
    ...kit,
    ...(needsAir && { pairs: [...(kit.pairs ?? []), ...airBesideBlocks(roles, air)] }),
  };
  const weighted = (factor: number): Kit =>
    withModules(base, (module, name) => {
      const role = roles.get(name);
      const weight = (weights.get(name) ?? 1) * (fillers.has(name) ? factor : 1);
      return role ? { flags: flagsOf(role), weight: Number(weight.toPrecision(2)), ...module } : module;
    });

  const recipes = kit.recipe ? [kit.recipe] : recipesFor(isLayered, background, road !== undefined);
  // In a kit of many storeys, no one kind of module is the background to balance the rest against.
  const table = !kit.recipe && (!isLayered || needsAir) && bake(weighted(1));
  for (const recipe of recipes) {
    const factor = table && balance(table, recipe, fillers);
    if (factor) return { ...weighted(factor), recipe };
  }
  return { ...weighted(1), recipe: recipes.at(-1) };
}

/**
 * Adds what sockets alone don't give. Modules that had no sockets get walkable faces. Flags and weights only mean
 * something beside each other, so they are proposed only where most modules had none.
 */
export function furnish(kit: Kit, groups: Labelled[], survey: Survey): Kit {
  const scheme = schemeOf(groups, survey);
  const { roles, isLayered, background, road } = scheme;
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
  return isNewKit(survey.kit) ? withFirstWorld(tidied, scheme) : tidied;
}
