import { use } from 'react';
import { loadPieces } from '../pieces/load.ts';
import type { Pieces } from '../pieces/pieces.ts';
import { useShared } from './useShared.ts';

const loads = new WeakMap<Uint8Array, Promise<Pieces>>();

/** Suspends until a baked GLB is read. The same bytes are read once, for every component and canvas. */
export function usePieces(glb: Uint8Array): Pieces {
  const loading = loads.get(glb) ?? loadPieces(glb);
  loads.set(glb, loading);
  return useShared(use(loading));
}
