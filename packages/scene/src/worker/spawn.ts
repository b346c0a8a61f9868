/**
 * Starts the solver's worker. The packed package has `bundle/spawn.ts` in this file's place, which carries the worker's
 * code with it.
 */
export const spawnWorker = (): Worker => new Worker(new URL('./solver.worker.js', import.meta.url), { type: 'module' });
