import { cellPlace } from '../grid/places.ts';
import type { Vec3 } from '../model/faces.ts';
import { readRecipe } from '../model/read-recipe.ts';
import { entriesOf } from '../model/readers.ts';
import type { SolveOptions } from '../search/problem.ts';
import { Search } from '../search/search.ts';

/** Why there is no world: `impossible` is proved, and `gave-up` means that the budget ran out. */
export interface Failure {
  status: 'impossible' | 'gave-up';
  reason: string;
  /** The cell where it shows. */
  at: Vec3;
}

/** A grid of tiles by cell index, or why there is none. */
export type SolveResult = { status: 'solved'; cells: Uint16Array } | Failure;

/** Runs a search to its end. */
export function finish(search: Search): SolveResult {
  while (search.advance(2 ** 14) === 'running');
  const { cells, conflict, lattice } = search.wave;
  if (search.status === 'solved') {
    const tiles = new Uint16Array(cells.length);
    for (let cell = 0; cell < cells.length; cell++) tiles[cell] = ~cells[cell];
    return { status: 'solved', cells: tiles };
  }
  const at = cellPlace(lattice.size, Math.max(conflict, 0));
  const status = search.status as Failure['status'];
  return {
    status,
    reason: `No world ${status === 'impossible' ? 'exists' : 'was found'}: nothing fits at ${at.join(', ')}.`,
    at,
  };
}

/**
 * Fills a grid with numbered tiles, so that every pair of neighbours is allowed.
 *
 * @example
 * const result = solve({ rules, size: [64, 8, 64], seed: 1, order: 'entropy' });
 * if (result.status === 'solved') console.log(result.cells);
 */
export function solve(options: SolveOptions): SolveResult {
  const { rules, size = [], seed, order } = options;
  entriesOf(rules, 'rules');
  return finish(
    new Search({ ...options, ...(readRecipe({ size, seed, order }, 'options') as Pick<SolveOptions, 'size'>) }),
  );
}
