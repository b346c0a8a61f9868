import { checkSize } from '../model/limits.ts';
import { entriesOf, oneOf, refuse, triple, whole } from '../model/readers.ts';
import { ORDERS } from '../model/rules.ts';
import type { SolveOptions } from '../search/problem.ts';
import { type SolveResult, Solver } from './solver.ts';

/** Refuses a budget or a time limit that could never end a run. */
export function checkLimits({ budget, timeLimit }: Pick<SolveOptions, 'budget' | 'timeLimit'>): void {
  if (budget !== undefined && !(typeof budget === 'number' && budget >= 0))
    refuse('budget', 'a number of at least 0', budget);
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
  const { rules, size = [], seed = 0, order = 'entropy', constraints, budget, timeLimit } = options;
  entriesOf(rules, 'rules');
  checkLimits(options);
  const cleanSize = triple(1)(size, 'options.size');
  checkSize(cleanSize);
  return new Solver({
    rules,
    constraints,
    budget,
    timeLimit,
    size: cleanSize,
    seed: whole()(seed, 'options.seed'),
    order: oneOf(ORDERS)(order, 'options.order'),
  }).result();
}
