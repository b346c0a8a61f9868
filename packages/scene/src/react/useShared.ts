import { useEffect } from 'react';

const users = new WeakMap<object, number>();

/**
 * Disposes of a resource when the last component that uses it lets go. Ours can all be used again after that, as
 * StrictMode and Suspense require.
 */
export function useShared<T extends { dispose(): void }>(resource: T): T {
  useEffect(() => {
    const count = (change: number): number => {
      const total = (users.get(resource) ?? 0) + change;
      users.set(resource, total);
      return total;
    };
    count(1);
    return () => {
      if (count(-1) === 0) resource.dispose();
    };
  }, [resource]);
  return resource;
}
