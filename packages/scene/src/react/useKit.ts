import { use } from 'react';
import { type BakedKit, loadKit } from '../kit.ts';
import { useShared } from './useShared.ts';

/** Long enough for React to show a failure, after which a retry fetches again. */
const FAILURE_MILLISECONDS = 1000;

const loads = new Map<string, Promise<BakedKit>>();

function load(url: string): Promise<BakedKit> {
  const loading = loadKit(url);
  loads.set(url, loading);
  loading.catch(() => setTimeout(() => loads.delete(url), FAILURE_MILLISECONDS));
  return loading;
}

/**
 * Suspends until the baked table at this URL and its models have loaded. Components share one kit, whose worker and
 * graphics memory are freed when the last of them unmounts.
 */
export function useKit(url: string): BakedKit {
  return useShared(use(loads.get(url) ?? load(url)));
}
