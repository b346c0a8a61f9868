import { pruning } from '../constraints/connected.ts';
import type { Context } from '../constraints/definition.ts';
import { CONSTRAINT_TYPES, definitionOf } from '../constraints/registry.ts';
import type { Recipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { Constraint } from '../solver/index.ts';

/** By tile of weight 0 that a recipe's constraints place, the weight that it is to have. */
export const enabledWeights = (table: Table, { constraints = [] }: Recipe): Map<number, number> =>
  new Map(
    constraints.flatMap((spec) => definitionOf(spec.type).enables?.(spec, table) ?? []).sort((a, b) => a[1] - b[1]),
  );

/** Sets a recipe's constraints up for the solver. */
export function constraintsOf(context: Context): Constraint[] {
  const { constraints = [], pruneSmallerRegions } = context.recipe;
  const isConnected = constraints.some((spec) => spec.type === 'connected' && !spec.modules);
  return CONSTRAINT_TYPES.flatMap((type) => {
    const specs = constraints.filter((spec) => spec.type === type);
    const own = specs.length > 0 ? definitionOf(type).build(specs, context) : [];
    // Pruning is another way to one network, and takes the same turn.
    return type === 'connected' && pruneSmallerRegions && !isConnected ? [...own, pruning(context)] : own;
  });
}
