import { type ThreeElements, useFrame, useThree } from '@react-three/fiber';
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect } from 'react';
import type { Recipe } from '#model';
import type { EndlessObject } from '../endless/EndlessObject.ts';
import type { KitOptions } from '../kit.ts';
import type { WorldObject } from '../world/WorldObject.ts';
import { useKit } from './useKit.ts';
import { useWorld, type WorldOptions } from './useWorld.ts';

type GroupProps = Omit<ThreeElements['group'], 'args'>;

/** The props of `WorldView`, beside those of a group. */
export interface WorldViewProps extends GroupProps {
  object: WorldObject | EndlessObject;
  /** Grows modules into place, unless the player prefers reduced motion. */
  popIn?: boolean;
}

/** Draws a world object, and keeps it moving and up to date on a canvas that draws on demand. */
export function WorldView({ object, popIn = false, children, ...props }: WorldViewProps): ReactNode {
  const invalidate = useThree((state) => state.invalidate);
  const renderer = useThree((state) => state.gl);
  useLayoutEffect(() => object.prepareFor(renderer), [object, renderer]);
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
export interface WorldProps extends Omit<WorldViewProps, 'object'>, WorldOptions, KitOptions {
  /** The URL of a baked table. */
  kit: string;
  /** Laid over the kit's own recipe. */
  recipe?: Recipe;
  onReady?: (object: WorldObject) => void;
}

/**
 * A finite world. It suspends while its kit loads, and throws to an error boundary when no world can be made.
 *
 * @example
 * <World kit="town/table.json" recipe={{ seed: 7 }} stream popIn />
 */
export function World({
  kit,
  spawn,
  recipe,
  stream,
  timeLimit,
  constraints,
  onProgress,
  onReady,
  ...props
}: WorldProps): ReactNode {
  const { object, world, error } = useWorld(useKit(kit, { spawn }), recipe, {
    stream,
    timeLimit,
    constraints,
    onProgress,
  });
  const announce = useEffectEvent(() => onReady?.(object));
  useEffect(() => {
    if (world) announce();
  }, [world]);
  if (error) throw error;
  return <WorldView object={object} {...props} />;
}
