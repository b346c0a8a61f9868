import { clear, preload, suspend } from 'suspend-react';
import { type BakedKit, type KitOptions, loadKit } from '../kit.ts';
import { useShared } from './useShared.ts';

/** Long enough for React to show a failure, after which a retry fetches again. */
const FAILURE_MILLISECONDS = 1000;

/** All users of `suspend-react` share one cache. */
const keyOf = (url: string): unknown[] => [loadKit, url];

const loader = (url: string, options?: KitOptions) => (): Promise<BakedKit> =>
  loadKit(url, options).catch((error) => {
    setTimeout(() => useKit.clear(url), FAILURE_MILLISECONDS);
    throw error;
  });

/**
 * Suspends until the baked table at this URL and its models have loaded. Components share one kit, with the options of
 * the first that asked for it. Its worker and graphics memory are freed when the last of them unmounts.
 */
export function useKit(url: string, options?: KitOptions): BakedKit {
  return useShared(suspend(loader(url, options), keyOf(url)));
}

/** Starts loading a kit before a component needs it. */
useKit.preload = (url: string, options?: KitOptions): void => preload(loader(url, options), keyOf(url));

/** Forgets a kit, so that its next use fetches it again. */
useKit.clear = (url: string): void => clear(keyOf(url));
