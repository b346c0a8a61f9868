import { InputError } from '../errors.ts';
import { cellCount } from '../grid/places.ts';
import { cellNamed, tilesWhere } from '../model/names.ts';
import { tilesOf } from '../model/pieces.ts';
import type { Recipe, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import { type CellMark, Solver } from '../solver/index.ts';
import { problemOf } from '../table/problem-of.ts';
import { readRecipe } from '../table/read-recipe.ts';

/** What a world was made from. On a plan, its size is the recipe's and not the world's own. */
export const recipeOf = ({ recipe, size, seed, plan }: World): Recipe =>
  readRecipe({ ...recipe, size: plan ? [recipe?.size?.[0] ?? size[0], size[1], recipe?.size?.[2] ?? 1] : size, seed });

export const marksIn = ({ marks = [], size }: World): CellMark[] =>
  marks.map(({ at, ...mark }) => ({ ...mark, cell: cellNamed(size, at) }));

/** Where several tiles show one prototype, a world does not say which stood there, so some that fit are found. */
function tilesShowing(table: Table, recipe: SettledRecipe, prototypes: Int32Array): Int32Array {
  const solver = new Solver(problemOf(table, recipe));
  const showing = table.prototypes.map((wanted) => tilesWhere(table, (prototype) => prototype === wanted));
  prototypes.every((prototype, cell) => solver.restrict(cell, showing[prototype]));
  const result = solver.result();
  if (result.status !== 'solved')
    throw new InputError("The world cannot be edited: it is not made of this kit's patterns.");
  return new Int32Array(result.cells);
}

/** By cell, a world's tile. */
export function tilesIn(table: Table, recipe: SettledRecipe, world: World): Int32Array {
  const { palette, cells, size, origin } = world;
  if (origin) throw new InputError('A window of an endless world cannot be edited.');
  const byEntry = tilesOf(table, palette);
  if (cells.length !== cellCount(size) || !cells.every((index) => index in byEntry))
    throw new InputError("The world's cells don't match its size and palette.");
  const prototypes = new Int32Array(cells).map((index) => byEntry[index]);
  return table.shows ? tilesShowing(table, recipe, prototypes) : prototypes;
}
