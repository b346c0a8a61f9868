import { definitionOf } from '../constraints/registry.ts';
import { InputError } from '../errors.ts';
import { isSide, MAP_SIDES } from '../grid/faces.ts';
import type { ConstraintSpec, Recipe, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import { defaultSize } from '../table/problem-of.ts';
import { readRecipe } from '../table/read-recipe.ts';

const suitsEndless = (spec: ConstraintSpec): boolean => definitionOf(spec.type).suitsEndless?.(spec) ?? false;

const UNSUITED: Partial<Record<ConstraintSpec['type'], string>> = {
  region: 'a region by radius or image, nor one that allows or forbids by box or noise (weights there are fine)',
  shape: 'a shape by radius or image',
};

/** The demands of a recipe that have no meaning without sides, each as its description and what it says. */
function finiteDemands({
  border = {},
  pins = [],
  constraints = [],
  closedEdges,
  pruneSmallerRegions,
  plan,
}: Recipe): string[][] {
  const demands: [string, unknown][] = [
    ...MAP_SIDES.filter(isSide).map((side): [string, unknown] => [`a ${side} border`, border[side]]),
    ...pins.map((pin): [string, unknown] => ['pins', pin]),
    ...constraints.map((spec): [string, unknown] => [
      UNSUITED[spec.type] ?? `a "${spec.type}" constraint`,
      !suitsEndless(spec) && spec,
    ]),
    ['closed edges', closedEdges],
    ['pruning', pruneSmallerRegions],
    ['a plan', plan],
  ];
  return demands.filter(([, value]) => value).map(([name, value]) => [name, JSON.stringify([name, value])]);
}

/**
 * A recipe without what only a finite map can have. That is dropped where it comes from the kit's own recipe or
 * presets, and refused where someone has asked for it.
 */
export function endlessRecipe(table: Table, typed: Recipe): SettledRecipe {
  const recipe = readRecipe(typed);
  const kitRecipes = [table.recipe ?? {}, ...Object.values(table.presets ?? {})];
  const own = new Set(kitRecipes.flatMap((each) => finiteDemands(readRecipe(each)).map(([, demand]) => demand)));
  for (const [name, demand] of finiteDemands(recipe))
    if (!own.has(demand))
      throw new InputError(`An endless world has no sides and is never whole, so it cannot have ${name}.`);
  const {
    size = defaultSize(table),
    seed = 0,
    order,
    weights,
    groundFirst,
    ignoreWeights,
    border = {},
    constraints = [],
  } = recipe;
  const { top, bottom } = border;
  return readRecipe({
    size,
    seed,
    order,
    weights,
    groundFirst,
    ignoreWeights,
    border: { top, bottom },
    constraints: constraints.filter(suitsEndless),
  }) as SettledRecipe;
}
