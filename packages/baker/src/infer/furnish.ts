import { formatSocket, type Recipe, SIDES } from '#model';
import { bake } from '../bake/bake.ts';
import type { Flag, Kit, KitModule } from '../kit/kit.ts';
import { isOpen, modulesOf, profileOf, typical } from './group.ts';
import type { Labelled } from './label.ts';
import { isLevel } from './likeness.ts';
import { findBackground, groupsAt, isMet, type Role, rolesOf, sidesOf } from './roles.ts';
import { hasSockets, type Survey } from './survey.ts';
import { floorOf, walkableSides } from './walkable.ts';
import { balance, proposeWeights } from './weights.ts';

const round = (weight: number): number => Number(weight.toPrecision(2));

/** Where a module of a layered kit may stand. It is grounded if it stands on solid, or on what no module offers. */
function layerFlags(role: Role, hasSolidBase: boolean): Flag[] {
  const [tops, bottoms] = [groupsAt(role, 'top'), groupsAt(role, 'bottom')];
  const isCarried = bottoms.every((group) => isOpen(group) || isMet(group, 'bottom'));
  const flags: Record<string, boolean> = {
    grounded: !hasSolidBase || !isCarried || bottoms.every((group) => profileOf(group).solid),
    roof: tops.every((group) => isOpen(group) || !isMet(group, 'top')),
    airborne: isCarried,
  };
  return Object.keys(flags).filter((flag) => flags[flag]) as Flag[];
}

/**
 * Adds what sockets alone don't give: flags, walkable faces and weights for the modules
 * that are new. A kit that is new altogether also gets a recipe.
 */
export function furnish(kit: Kit, groups: Labelled[], survey: Survey): Kit {
  const { isLayered, blanks } = survey;
  const roles = rolesOf(groups);
  const newcomers = new Set([...roles.keys()].filter((name) => !hasSockets(survey.kit.modules[name])));
  if (newcomers.size === 0) return kit;
  const isUntouched = newcomers.size === roles.size;
  const background = findBackground(groups, [...roles.values()]);
  const hasGround = background !== undefined && !isOpen(background);

  const isNeeded = (name: string): boolean => {
    const [{ group }] = sidesOf(roles.get(name) as Role);
    return isOpen(group) ? isLayered || !hasGround : isLayered && modulesOf(group).size > 1;
  };
  const needless = blanks.filter((name) => !isNeeded(name));
  const air = blanks.find(
    (name) => isNeeded(name) && sidesOf(roles.get(name) as Role).every(({ group }) => isOpen(group)),
  );
  for (const name of needless) roles.delete(name) && newcomers.delete(name);

  const isBackground = (group: Labelled): boolean =>
    isLayered ? profileOf(group).length === 0 || isLevel(profileOf(group)) : group === background;
  const roads = groups.filter(
    (group) => typical(group).upright && group !== background && floorOf(group) !== undefined,
  );
  const road = roads.sort((a, b) => modulesOf(b).size - modulesOf(a).size)[0];
  const isWay = (group: Labelled): boolean =>
    isLayered ? !isOpen(group) : group === ((hasGround && road) || background);
  const hasSolidBase = groups.some((group) => !typical(group).upright && profileOf(group).solid);
  const weights = proposeWeights(roles, isBackground, hasGround && !isLayered);
  const fillers = new Set(
    [...newcomers].filter((name) => sidesOf(roles.get(name) as Role).every(({ group }) => isBackground(group))),
  );

  const kitWith = (recipe: Recipe | undefined, factor: number): Kit => {
    const entries = Object.entries(kit.modules)
      .filter(([name]) => !needless.includes(name))
      .map(([name, module]): [string, KitModule] => {
        const role = newcomers.has(name) && roles.get(name);
        if (!role) return [name, module];
        const walkable = walkableSides(role, isWay);
        const weight = round((weights.get(name) ?? 1) * (fillers.has(name) ? factor : 1));
        const flags: Flag[] = isLayered ? layerFlags(role, hasSolidBase) : ['grounded', 'roof'];
        // A few new modules among the user's own take the usual weight and flags, since nothing says what theirs mean.
        return [name, { ...(isUntouched && { flags, weight }), ...(walkable.length > 0 && { walkable }), ...module }];
      });
    return { blank: air, ...kit, modules: Object.fromEntries(entries), recipe };
  };
  if (!isUntouched) return kitWith(kit.recipe, 1);
  if (isLayered) return kitWith(kit.recipe ?? { size: [16, 6, 16] }, 1);

  const open: Recipe = { size: [20, 1, 20] };
  const border = background && Object.fromEntries(SIDES.map((side) => [side, formatSocket(background.socket)]));
  for (const recipe of kit.recipe ? [] : [{ ...open, border }, open]) {
    const factor = balance(bake(kitWith(recipe, 1)), fillers);
    if (factor) return kitWith(recipe, factor);
  }
  return kitWith(kit.recipe ?? open, 1);
}
