/** Starts the solver's worker. In the built package, `scripts/bundles.ts` puts the worker's code here, as text. */
export const spawnWorker = (): Worker =>
  new Worker(new URL('./worker/solver.worker.js', import.meta.url), { type: 'module' });
