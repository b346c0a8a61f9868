// The one face of the kernel and the search. What builds on the solver imports this, and nothing below it.
export type { Answer, Board, CellMark, Constraint, Fault, TileSet, Watcher, Wish } from '../search/constraint.ts';
export type { Problem, SolveOptions } from '../search/problem.ts';
export type { Status } from '../search/search.ts';
export { checkLimits, solve } from './solve.ts';
export { type Failure, type SolveResult, Solver } from './solver.ts';
export { traceConflict } from './trace.ts';
