import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { EndlessObject, EndlessOptions } from '../endless/EndlessObject.ts';
import { useEndless } from './useEndless.ts';
import { useKit } from './useKit.ts';
import type { WorldOptions } from './useWorld.ts';
import { type WorldProps, WorldView } from './World.tsx';

/** The props of `EndlessWorld`, beside those of a group. */
export interface EndlessWorldProps
  extends Omit<WorldProps, keyof WorldOptions | 'onReady'>,
    Pick<EndlessOptions, 'radius' | 'workers'> {
  /** Called once for each world, when the camera's surroundings are first shown in full. */
  onReady?: (object: EndlessObject) => void;
}

/**
 * An endless world round the camera. It suspends while its kit loads, and throws to an error boundary when the kit or
 * the recipe cannot go on for ever.
 *
 * @example
 * <EndlessWorld kit="town.json" recipe={{ seed: 7 }} radius={64} />
 */
export function EndlessWorld({ kit, spawn, recipe, radius, workers, onReady, ...props }: EndlessWorldProps): ReactNode {
  const { table, pieces, options } = useKit(kit, { spawn });
  const { object, isReady, error } = useEndless(
    table,
    pieces,
    { ...table.recipe, ...recipe },
    { radius, workers, ...options },
  );
  const announce = useEffectEvent(() => onReady?.(object));
  useEffect(() => {
    if (isReady) announce();
  }, [isReady]);
  if (error) throw error;
  return <WorldView object={object} {...props} />;
}
