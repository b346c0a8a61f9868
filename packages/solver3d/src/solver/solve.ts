import { cellPlace } from '../grid/places.ts';
import { checkSize } from '../model/limits.ts';
import { entriesOf, oneOf, refuse, triple, whole } from '../model/readers.ts';
import { ORDERS } from '../model/rules.ts';
import type { SolveOptions } from '../search/problem.ts';
import type { Search } from '../search/search.ts';
import { type Failure, type SolveResult, Solver } from './solver.ts';

export type { Failure, SolveResult };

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

export function checkLimits({ timeLimit }: Pick<SolveOptions, 'timeLimit'> = {}): void {
  if (timeLimit !== undefined && !(typeof timeLimit === 'number' && timeLimit > 0))
    refuse('timeLimit', 'a number of seconds above 0', timeLimit);
}

/**
 * Fills a grid with numbered tiles, so that every pair of neighbours is allowed.
 *
 * @example
 * const result = solve({ rules, size: [64, 8, 64], seed: 1, order: 'entropy' });
 * if (result.status === 'solved') console.log(result.cells);
 */
export function solve(options: SolveOptions): SolveResult {
  const { rules, size = [], seed = 0, order = 'entropy' } = options;
  entriesOf(rules, 'rules');
  checkLimits(options);
  const cleanSize = triple(1)(size, 'options.size');
  checkSize(cleanSize);
  return new Solver({
    ...options,
    size: cleanSize,
    seed: whole()(seed, 'options.seed'),
    order: oneOf(ORDERS)(order, 'options.order'),
  }).result();
}
