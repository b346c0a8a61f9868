import type { Problem } from '../core/problem.ts';
import { InputError } from '../model/errors.ts';
import { byFace, isSide, type Vec3 } from '../model/faces.ts';
import { didYouMean } from '../model/nearest.ts';
import type { Recipe } from '../model/recipe.ts';
import type { Rules } from '../model/rules.ts';
import { mateOf } from '../model/sockets.ts';
import type { Table } from '../model/table.ts';
import { tilesNamed, tilesWhere } from './names.ts';
import { placePins } from './pins.ts';

/** The size for a recipe that gives none: the kit's own, or else flat or a few storeys high as its rules allow. */
export function defaultSize({ recipe, rules }: Table): Vec3 {
  if (recipe?.size) return recipe.size;
  const { top, bottom } = rules.boundary ?? {};
  const stacks = rules.allowed.top.some((tiles) => tiles.length > 0);
  const fillsOneLayer = rules.weights.every(
    (_, tile) => (top?.includes(tile) ?? true) && (bottom?.includes(tile) ?? true),
  );
  const isTall = stacks && (!fillsOneLayer || !(top || bottom));
  return isTall ? [16, 6, 16] : [25, 1, 25];
}

function weightsOf(table: Table, { ignoreWeights, weights: factors = {} }: Recipe): number[] {
  const { prototypes, rules } = table;
  const weights = [...rules.weights];
  if (ignoreWeights) {
    const turnCounts = new Map<string, number>();
    for (const { module, turns } of prototypes) turnCounts.set(module, (turnCounts.get(module) ?? 0) + turns.length);
    for (const [tile, { module, turns }] of prototypes.entries())
      weights[tile] &&= turns.length / (turnCounts.get(module) as number);
  }
  for (const [name, factor] of Object.entries(factors))
    for (const tile of tilesNamed(table, name)) weights[tile] *= factor;
  return weights;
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

/** Turns a clean recipe's names into the core's numbers. */
export function problemOf(table: Table, recipe: Recipe): Problem & { seed: number } {
  const { size = defaultSize(table), seed = 0, order, groundFirst, start, randomness, pins = [] } = recipe;
  return {
    rules: table.rules,
    size,
    seed,
    order,
    groundFirst,
    start,
    randomness,
    weights: weightsOf(table, recipe),
    boundary: boundaryOf(table, recipe),
    ...placePins(table, size, pins),
  };
}
