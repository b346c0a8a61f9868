import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useRef, useState } from 'react';
import { Vector3 } from 'three';
import type { Recipe, Table } from '#model';
import { EndlessObject, type EndlessOptions } from '../endless/EndlessObject.ts';
import type { Pieces } from '../pieces/pieces.ts';
import { useShared } from './useShared.ts';

/** The object to draw, and how its chunks are coming on. */
export interface EndlessState {
  object: EndlessObject;
  /** Whether the surroundings have been shown in full yet. It stays true as the camera moves on. */
  isReady: boolean;
  /** Whether chunks are on their way. */
  isStreaming: boolean;
  error?: Error;
}

/**
 * An endless world that follows the canvas's camera. The recipe takes the place of the table's own, and a change to its
 * contents makes a new world. Unmounting ends the workers.
 */
export function useEndless(
  table: Table,
  pieces: Pieces,
  recipe: Recipe = table.recipe ?? {},
  { radius, workers, spawn }: EndlessOptions = {},
): EndlessState {
  const recipeText = JSON.stringify(recipe);
  // A function written in place is new on every render, and is no reason for a new world.
  const [firstSpawn] = useState(() => spawn);
  const object = useShared(
    useMemo(
      () => new EndlessObject(table, pieces, JSON.parse(recipeText), { workers, spawn: firstSpawn }),
      [table, pieces, recipeText, workers, firstSpawn],
    ),
  );
  const invalidate = useThree((state) => state.invalidate);
  const [latest, setLatest] = useState<EndlessState>();
  const state = latest?.object === object ? latest : { object, isReady: false, isStreaming: true };
  /** Undefined while unmounted, when a stray frame must not start the workers again. */
  const mount = useRef<{ streaming?: Promise<void> }>(undefined);

  useEffect(() => {
    mount.current = {};
    invalidate();
    return () => {
      mount.current = undefined;
    };
  }, [object, invalidate]);
  useEffect(() => {
    object.radius = radius ?? object.radius;
    invalidate();
  }, [object, radius, invalidate]);

  useFrame(async ({ camera }) => {
    const watch = mount.current;
    if (!watch || state.error) return;
    const report = (changes: Partial<EndlessState>): void => {
      if (watch === mount.current)
        setLatest((before) => ({ ...(before?.object === object ? before : state), ...changes }));
    };
    try {
      const streaming = object.follow(camera.getWorldPosition(new Vector3()));
      if (streaming === watch.streaming) return;
      watch.streaming = streaming;
      report({ isStreaming: true });
      await streaming;
      report({ isReady: true, isStreaming: false });
    } catch (error) {
      report({ isStreaming: false, error: error as Error });
    }
  });
  return state;
}
