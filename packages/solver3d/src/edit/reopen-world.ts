import { cellCount } from '../grid/places.ts';
import { InputError } from '../model/errors.ts';
import { tilesOf } from '../model/pieces.ts';
import { readRecipe } from '../model/read-recipe.ts';
import type { SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import type { Problem } from '../search/problem.ts';
import { Search } from '../search/search.ts';
import { conclude, type GenerateResult } from '../table/conclude.ts';
import { paletteOf } from '../table/palette.ts';
import { problemOf, type RunOptions } from '../table/problem-of.ts';
import { layBase } from './lay-base.ts';

/** Edits are made while someone waits, so they give up sooner than a first run. */
const EDIT_BUDGET = 1e6;

/** What a world was made from. */
export const recipeOf = ({ recipe, size, seed }: World): SettledRecipe =>
  readRecipe({ ...recipe, size, seed }) as SettledRecipe;

/** By cell, a world's tile. */
export function tilesIn(table: Table, { palette, cells, size, origin }: World): Int32Array {
  if (origin) throw new InputError('A window of an endless world cannot be edited.');
  const tiles = tilesOf(table, palette);
  if (cells.length !== cellCount(size) || !cells.every((index) => index in tiles))
    throw new InputError("The world's cells don't match its size and palette.");
  return new Int32Array(cells).map((index) => tiles[index]);
}

/** Solves a world's recipe again, with `changes` to the problem. A cell whose tile stays keeps its turn too. */
export function solveAgain(
  table: Table,
  world: World,
  recipe: SettledRecipe,
  changes: (problem: Problem) => Partial<Problem>,
  options?: RunOptions,
): GenerateResult {
  const problemFor = (variant: SettledRecipe): Problem => {
    const problem = problemOf(table, variant, { budget: EDIT_BUDGET, ...options });
    return { ...problem, groundFirst: false, start: undefined, randomness: 0, ...changes(problem) };
  };
  const palette = paletteOf(table, recipe, undefined, (cell) => world.palette[world.cells[cell]].turn);
  const problem = problemFor(recipe);
  const search = new Search(problem);
  if (problem.base && search.status === 'running') layBase(search, problem.base);
  return conclude(table, recipe, problemFor, search, palette);
}
