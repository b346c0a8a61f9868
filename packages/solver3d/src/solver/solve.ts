import { checkSize } from '../model/limits.ts';
import { entriesOf, oneOf, refuse, triple, whole } from '../model/readers.ts';
import { ORDERS } from '../model/rules.ts';
import type { SolveOptions } from '../search/problem.ts';
import { type SolveResult, Solver } from './solver.ts';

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
