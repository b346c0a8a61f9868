import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Recipe, Table, World } from '#model';
import type { Progress, SolverOptions } from '../generation/session.ts';
import type { BakedKit } from '../kit.ts';
import type { Pieces } from '../pieces/pieces.ts';
import { WorldObject } from '../world/WorldObject.ts';
import { useShared } from './useShared.ts';

/** How `useWorld` generates. */
export interface WorldOptions extends SolverOptions {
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
export function useWorld(kit: BakedKit, recipe: Recipe = {}, options: WorldOptions = {}): WorldState {
  const { stream, onProgress, timeLimit, constraints } = options;
  const object = useWorldObject(kit.table, kit.pieces);
  const requestText = JSON.stringify({ recipe, constraints });
  const [ending, setEnding] = useState<WorldState & { requestText: string }>();
  const report = useEffectEvent((progress: Progress) => onProgress?.(progress));

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    const end = (result: Partial<WorldState>): void => {
      if (!signal.aborted) setEnding({ object, requestText, ...result });
    };
    const { recipe, constraints } = JSON.parse(requestText);
    kit.generate(recipe, { signal, into: object, stream, timeLimit, constraints, onProgress: report }).then(
      ({ world }) => end({ world }),
      (error) => end({ error }),
    );
    return () => {
      controller.abort();
      setEnding(undefined);
    };
  }, [kit, object, requestText, stream, timeLimit]);

  const isCurrent = ending?.object === object && ending.requestText === requestText;
  return isCurrent ? ending : { object };
}
