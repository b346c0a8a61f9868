import { type Explained, explain } from '../explain/explain.ts';
import type { ProblemMaker } from '../explain/trials.ts';
import { cellPlace, type Vec3 } from '../grid/places.ts';
import type { SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { Mark, World } from '../model/world.ts';
import type { CellMark, Solver } from '../solver/index.ts';
import type { Palette } from './palette.ts';
import { asAsked } from './settle.ts';
import { tableHash } from './table-hash.ts';

/** A world, or why there is none. */
export type GenerateResult = { status: 'solved'; world: World } | (Explained & { world?: undefined });

/** The world that shows a grid of tiles, with a palette of only the entries in use. */
export function worldOf(
  { grid, planGrid }: Table,
  recipe: SettledRecipe,
  hash: string,
  { entries, indexOf }: Palette,
  tiles: Uint16Array,
): World {
  const { size, seed } = recipe;
  const palette: World['palette'] = [];
  const places = new Int32Array(entries.length).fill(-1);
  const cells = new Array<number>(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) {
    const index = indexOf(tiles[cell], cell);
    if (places[index] < 0) places[index] = palette.push(entries[index]) - 1;
    cells[cell] = places[index];
  }
  const ground = { ...(grid && { grid }), ...(planGrid && { plan: planGrid.plan }) };
  return {
    format: 'mortise-world',
    version: 1,
    ...ground,
    size,
    seed,
    tableHash: hash,
    recipe: asAsked(recipe),
    palette,
    cells,
  };
}

/** The solver's marks, as a world holds them. */
export const marksOf = (size: Vec3, marks: CellMark[]): Mark[] =>
  marks.map(({ kind, cell, ...rest }) => ({ kind: kind as Mark['kind'], at: cellPlace(size, cell), ...rest }));

/** Runs a solver to its end, and gives the outcome in the table's terms. */
export function conclude(
  table: Table,
  recipe: SettledRecipe,
  problemFor: ProblemMaker,
  solver: Solver,
  palette: Palette,
): GenerateResult {
  const result = solver.result();
  if (result.status !== 'solved') return explain(table, recipe, problemFor, solver);
  const marks = marksOf(recipe.size, solver.marks);
  const world = worldOf(table, recipe, tableHash(table), palette, result.cells);
  return { status: 'solved', world: { ...world, ...(marks.length > 0 && { marks }) } };
}
