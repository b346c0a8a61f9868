import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Recipe, Table, World } from '#model';
import type { Progress } from '../generation/session.ts';
import type { BakedKit } from '../kit.ts';
import type { Pieces } from '../pieces/pieces.ts';
import { WorldObject } from '../world/WorldObject.ts';
import { useShared } from './useShared.ts';

/** How `useWorld` generates. */
export interface WorldOptions {
  /** Shows cells as they are decided. Otherwise the last world stays until the next is whole. */
  stream?: boolean;
  onProgress?: (progress: Progress) => void;
}

/** The object to draw, and how its run ended. While it runs there is neither a world nor an error. */
export interface WorldState {
  object: WorldObject;
  world?: World;
  error?: Error;
}

/** An empty world object that lives as long as the component and its table do. */
export const useWorldObject = (table: Table, pieces: Pieces): WorldObject =>
  useShared(useMemo(() => new WorldObject(table, pieces), [table, pieces]));

/** Generates in a worker, and again whenever the recipe's contents change. Unmounting cancels the run. */
export function useWorld(kit: BakedKit, recipe: Recipe = {}, { stream, onProgress }: WorldOptions = {}): WorldState {
  const object = useWorldObject(kit.table, kit.pieces);
  const recipeText = JSON.stringify(recipe);
  const [ending, setEnding] = useState<WorldState & { recipeText: string }>();
  const report = useEffectEvent((progress: Progress) => onProgress?.(progress));

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const end = (result: Partial<WorldState>): void => {
      if (!signal.aborted) setEnding({ object, recipeText, ...result });
    };
    kit.generate(JSON.parse(recipeText), { signal, into: object, stream, onProgress: report }).then(
      ({ world }) => end({ world }),
      (error) => end({ error }),
    );
    return () => {
      controller.abort();
      setEnding(undefined);
    };
  }, [kit, object, recipeText, stream]);

  const isCurrent = ending?.object === object && ending.recipeText === recipeText;
  return isCurrent ? ending : { object };
}
