import type { BakerApi } from './baker.worker.ts';
import { WorkerSlot } from './worker.ts';

/** A baker in a worker of its own, for slow work that must not hold up the bake after an edit. */
export const bakerSlot = (name: string): WorkerSlot<BakerApi> =>
  new WorkerSlot(() => new Worker(new URL('./baker.worker.ts', import.meta.url), { type: 'module' }), name);

export const baker = bakerSlot('baker').remote;
