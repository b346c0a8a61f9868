import type { Recipe } from '#model';
import { bake } from '../bake/bake.ts';
import type { Flag, Kit } from '../schema/kit.ts';
import { withModules } from '../schema/modules.ts';
import { type Aims, type Balance, balance } from './balance.ts';

/** A plan is good enough when each of its worlds shows this part of its mix. */
const VARIETY = 1 / 4;

/** One way to make worlds from a kit that has only sockets. */
export interface Plan extends Pick<Kit, 'pairs'> {
  settings: Map<string, { flags: Flag[]; weight: number }>;
  recipe: Recipe;
  aims: Aims;
}

function planned(kit: Kit, { settings, recipe, pairs }: Plan, factors?: Balance['factors']): Kit {
  const whole = {
    ...kit,
    recipe: kit.recipe ?? recipe,
    ...(pairs?.length && { pairs: [...(kit.pairs ?? []), ...pairs] }),
  };
  return withModules(whole, (module, name) => {
    const setting = settings.get(name);
    if (!setting) return module;
    const weight = setting.weight * (factors?.get(name) ?? 1);
    return { flags: setting.flags, weight: Number(weight.toPrecision(2)), ...module };
  });
}

/**
 * Gives a kit what it lacks of the first plan that makes varied worlds, or else of the one that comes nearest.
 * A kit that has a recipe takes the last plan, which asks least, untried.
 */
export function withFirstWorld(kit: Kit, plans: Plan[]): Kit {
  let best = { kit: planned(kit, plans[plans.length - 1]), variety: 0 };
  for (const plan of kit.recipe ? [] : plans) {
    const found = balance(bake(planned(kit, plan)), plan.aims);
    const variety = found?.variety ?? 0;
    if (variety > best.variety) best = { kit: planned(kit, plan, found?.factors), variety };
    if (variety >= VARIETY) break;
  }
  return best.kit;
}
