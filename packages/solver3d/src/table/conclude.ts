import type { ProblemMaker } from '../explain/causes.ts';
import { type Explained, explain } from '../explain/explain.ts';
import type { SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import type { Search } from '../search/search.ts';
import { finish } from '../solver/solve.ts';
import type { Palette } from './palette.ts';
import { pruneSmallerRegions } from './prune.ts';
import { tableHash } from './table-hash.ts';

/** A world, or why there is none. */
export type GenerateResult = { status: 'solved'; world: World } | (Explained & { world?: undefined });

/** The world that shows a grid of tiles, with a palette of only the entries in use. */
export function worldOf(recipe: SettledRecipe, hash: string, { entries, indexOf }: Palette, tiles: Uint16Array): World {
  const { size, seed } = recipe;
  const palette: World['palette'] = [];
  const places = new Int32Array(entries.length).fill(-1);
  const cells = new Array<number>(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) {
    const index = indexOf(tiles[cell], cell);
    if (places[index] < 0) places[index] = palette.push(entries[index]) - 1;
    cells[cell] = places[index];
  }
  return { format: 'mortise-world', version: 1, size, seed, tableHash: hash, recipe, palette, cells };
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
