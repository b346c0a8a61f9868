import { type ThreeElements, useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { Recipe } from '#model';
import type { EndlessObject } from '../endless/EndlessObject.ts';
import type { WorldObject } from '../world/WorldObject.ts';
import { useKit } from './useKit.ts';
import { useWorld, type WorldOptions } from './useWorld.ts';

type GroupProps = Omit<ThreeElements['group'], 'args'>;

/** Draws a world object, and keeps it moving and up to date on a canvas that draws on demand. */
export function WorldView({
  object,
  popIn = false,
  children,
  ...props
}: GroupProps & { object: WorldObject | EndlessObject; popIn?: boolean }): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  useFrame(() => object.update());
  useEffect(() => {
    object.popIn = popIn && !matchMedia('(prefers-reduced-motion: reduce)').matches;
  }, [object, popIn]);
  useEffect(() => {
    const redraw = (): void => invalidate();
    object.addEventListener('change', redraw);
    return () => object.removeEventListener('change', redraw);
  }, [object, invalidate]);
  return (
    <group {...props}>
      <primitive object={object} />
      {children}
    </group>
  );
}

/** The props of `World`, beside those of a group. */
export interface WorldProps extends GroupProps, WorldOptions {
  /** The URL of a baked table. */
  kit: string;
  /** Laid over the kit's own recipe. */
  recipe?: Recipe;
  /** Grows modules into place, unless the player prefers reduced motion. */
  popIn?: boolean;
  onReady?: (object: WorldObject) => void;
}

/**
 * A finite world. It suspends while its kit loads, and throws to an error boundary when no world can be made.
 *
 * @example
 * <World kit="town/table.json" recipe={{ seed: 7 }} stream popIn />
 */
export function World({ kit, recipe, stream, onProgress, onReady, ...props }: WorldProps): ReactNode {
  const { object, world, error } = useWorld(useKit(kit), recipe, { stream, onProgress });
  const announce = useEffectEvent(() => onReady?.(object));
  useEffect(() => {
    if (world) announce();
  }, [world]);
  if (error) throw error;
  return <WorldView object={object} {...props} />;
}
