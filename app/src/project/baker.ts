import type { Remote } from 'comlink';
import type { BakerApi } from './baker.worker.ts';
import { connect } from './worker.ts';

/** A baker in a worker of its own, for slow work that must not hold up the bake after an edit. */
export const startBaker = (name: string): Remote<BakerApi> =>
  connect<BakerApi>(() => new Worker(new URL('./baker.worker.ts', import.meta.url), { type: 'module' }), name);

export const baker = startBaker('baker');
