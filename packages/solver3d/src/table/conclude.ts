import type { Search } from '../core/search.ts';
import { finish } from '../core/solve.ts';
import type { ProblemMaker } from '../explain/causes.ts';
import { type Explained, explain } from '../explain/explain.ts';
import type { SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import type { Palette } from './palette.ts';
import { pruneSmallerRegions } from './prune.ts';
import { tableHash } from './table-hash.ts';

/** A world, or why there is none. */
export type GenerateResult = { status: 'solved'; world: World } | (Explained & { world?: undefined });

export function worldOf(recipe: SettledRecipe, hash: string, palette: Palette, tiles: Uint16Array): World {
  const { size, seed } = recipe;
  return { format: 'mortise-world', version: 1, size, seed, tableHash: hash, recipe, ...palette.show(tiles) };
}

/** Runs a search to its end, and gives the outcome in the table's terms. */
export function conclude(
  table: Table,
  recipe: SettledRecipe,
  problemFor: ProblemMaker,
  search: Search,
  palette: Palette,
): GenerateResult {
  const result = finish(search);
  if (result.status !== 'solved') return explain(table, recipe, problemFor, search, result);
  if (recipe.pruneSmallerRegions) pruneSmallerRegions(table, search.wave.lattice, result.cells, recipe.pins);
  return { status: 'solved', world: worldOf(recipe, tableHash(table), palette, result.cells) };
}
