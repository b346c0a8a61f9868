import { cellCount } from '../grid/places.ts';
import { InputError } from '../model/errors.ts';
import { cellNamed, tilesWhere } from '../model/names.ts';
import { tilesOf } from '../model/pieces.ts';
import type { SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import { type CellMark, Solver } from '../solver/index.ts';
import { problemOf } from '../table/problem-of.ts';
import { readRecipe } from '../table/read-recipe.ts';

/** What a world was made from. */
export const recipeOf = ({ recipe, size, seed }: World): SettledRecipe =>
  readRecipe({ ...recipe, size, seed }) as SettledRecipe;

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
export function tilesIn(table: Table, world: World): Int32Array {
  const { palette, cells, size, origin } = world;
  if (origin) throw new InputError('A window of an endless world cannot be edited.');
  const byEntry = tilesOf(table, palette);
  if (cells.length !== cellCount(size) || !cells.every((index) => index in byEntry))
    throw new InputError("The world's cells don't match its size and palette.");
  const prototypes = new Int32Array(cells).map((index) => byEntry[index]);
  return table.shows ? tilesShowing(table, recipeOf(world), prototypes) : prototypes;
}
