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
  if (recipe.pruneSmallerRegions) pruneSmallerRegions(table, search.wave.lattice, result.cells);
  const { size, seed } = recipe;
  const head = { format: 'mortise-world', version: 1, size, seed, tableHash: tableHash(table), recipe } as const;
  return { status: 'solved', world: { ...head, ...palette.show(result.cells) } };
}
