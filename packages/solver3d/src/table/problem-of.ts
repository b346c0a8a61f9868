import { EMPTY } from '../kernel/domains.ts';
import { addTo } from '../model/counts.ts';
import { InputError } from '../model/errors.ts';
import { byFace, isSide, type Vec3 } from '../model/faces.ts';
import { didYouMean } from '../model/nearest.ts';
import { AXES, type Recipe, type SettledRecipe } from '../model/recipe.ts';
import type { Rules } from '../model/rules.ts';
import { mateOf } from '../model/sockets.ts';
import type { Prototype, Table } from '../model/table.ts';
import { firstWave } from '../search/first-wave.ts';
import type { Wrap } from '../search/lattice.ts';
import type { Problem, SolveOptions } from '../search/problem.ts';
import { constraintOf } from './constraint-of.ts';
import { factorsOf, tilesWhere } from './names.ts';
import { placePins } from './pins.ts';
import { blankTile } from './prune.ts';

/** The size for a recipe that gives none: the kit's own, or else flat or as many storeys high as its rules allow. */
export function defaultSize({ recipe, rules }: Table): Vec3 {
  const { boundary: { top, bottom } = {}, allowed, weights } = rules;
  const isOneLayer =
    !allowed.top.some((tiles) => tiles.length) ||
    ((top || bottom) && [top, bottom].every((tiles) => !tiles || tiles.length === weights.length));
  const sizes = (isOneLayer ? [1] : [6, 5, 4, 3, 2, 1]).map((y): Vec3 => (y > 1 ? [16, y, 16] : [25, 1, 25]));
  return recipe?.size ?? sizes.find((size) => !firstWave({ rules, size }).cells.includes(EMPTY)) ?? sizes[0];
}

function weightsOf(table: Table, { ignoreWeights, weights }: Recipe): number[] {
  const { prototypes, rules } = table;
  const turnCounts = new Map<string, number>();
  for (const { module, turns } of prototypes) addTo(turnCounts, module, turns.length);
  const even = ({ module, turns }: Prototype): number => turns.length / (turnCounts.get(module) as number);
  return factorsOf(table, weights).map(
    (factor, tile) => factor * (rules.weights[tile] && (ignoreWeights ? even(prototypes[tile]) : rules.weights[tile])),
  );
}

function boundaryOf(table: Table, { border = {}, closedEdges }: Recipe): Rules['boundary'] {
  return byFace((face) => {
    const own = table.rules.boundary?.[face];
    const label = border[face];
    const closed = closedEdges && isSide(face);
    if (label === undefined && !closed) return own;
    const mate = label === undefined ? undefined : mateOf(label);
    if (
      label !== undefined &&
      !table.prototypes.some(({ sockets }) => mate !== undefined && sockets?.[face] === mate)
    ) {
      const known = table.prototypes.flatMap(({ sockets }) => mateOf(sockets?.[face] ?? '') ?? []);
      throw new InputError(
        `Nothing in the kit meets the ${face} border "${label}".${didYouMean(label, new Set(known))}`,
      );
    }
    const listed = own && new Set(own);
    return tilesWhere(
      table,
      ({ sockets, walkable }, tile) =>
        (listed?.has(tile) ?? true) &&
        (label === undefined || sockets?.[face] === mate) &&
        !(closed && walkable?.includes(face)),
    );
  });
}

/** What a program may add to a recipe, which is only data. */
export type RunOptions = Pick<SolveOptions, 'constraints' | 'budget'>;

/** Turns a clean recipe's names into the core's numbers. Only a part of an endless world has an `origin`. */
export function problemOf(
  table: Table,
  recipe: SettledRecipe,
  { constraints: own = [], budget }: RunOptions = {},
  origin?: Vec3,
): Problem {
  const { size, seed, order, groundFirst, start, randomness, constraints = [] } = recipe;
  const weights = weightsOf(table, recipe);
  if (recipe.pruneSmallerRegions) blankTile(table);
  return {
    rules: table.rules,
    size,
    seed,
    order,
    groundFirst,
    start,
    randomness,
    budget,
    weights,
    boundary: boundaryOf(table, recipe),
    wrap: AXES.map((axis) => constraints.some((spec) => spec.type === 'wrap' && spec.axes.includes(axis))) as Wrap,
    constraints: [...constraints.flatMap((spec) => constraintOf(table, spec, size, { seed, origin }) ?? []), ...own],
    ...placePins(table, recipe, weights),
  };
}
