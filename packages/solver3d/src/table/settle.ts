import { definitionOf } from '../constraints/registry.ts';
import { InputError } from '../errors.ts';
import type { Plan } from '../grid/plan.ts';
import { checkSize } from '../model/limits.ts';
import { onPlan } from '../model/on-plan.ts';
import { organicPlan } from '../model/organic.ts';
import { checkQuadCount } from '../model/read-plan.ts';
import type { Recipe, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import { defaultSize } from './problem-of.ts';

function planOf(table: Table, { plan, size, seed }: SettledRecipe): Plan | undefined {
  if (plan !== 'organic') return plan;
  checkQuadCount(size[0] * size[2], `An organic plan of ${size[0]} by ${size[2]}`);
  const organic = organicPlan(size, seed, table.cellSize);
  checkQuadCount(organic.quads.length, 'The organic plan');
  return organic;
}

/**
 * A clean recipe with its size and seed filled in, and the table to solve it with. On a plan, the size becomes that of
 * the plan's cells. `laid` is the plan of a world that exists already.
 */
export function settle(table: Table, recipe: Recipe, laid?: Plan): { table: Table; recipe: SettledRecipe } {
  const filled = { ...recipe, size: recipe.size ?? defaultSize(table), seed: recipe.seed ?? 0 };
  const plan = laid ?? planOf(table, filled);
  if (!plan) return { table, recipe: filled };
  const straight = recipe.constraints?.find((spec) => definitionOf(spec.type).needsRows?.(spec));
  if (straight) throw new InputError(`A plan has no straight rows of cells, so it cannot have "${straight.type}".`);
  const settled: SettledRecipe = { ...filled, size: [plan.quads.length, filled.size[1], 1], askedSize: filled.size };
  checkSize(settled.size);
  return { table: onPlan(table, plan), recipe: settled };
}

/** A settled recipe as a world keeps it, so that it gives that world again. */
export const asAsked = ({ askedSize, ...recipe }: SettledRecipe): SettledRecipe => ({
  ...recipe,
  size: askedSize ?? recipe.size,
});
