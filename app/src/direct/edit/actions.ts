import { create } from 'zustand';
import type { Reroll, Stroke } from '#edit';
import type { Recipe, Vec3, World } from '#model';
import type { Explained, GenerateResult } from '#solver3d';
import { reportError } from '../../ui/index.ts';
import { useRun } from '../../world/run/store.ts';
import { advance, onShow, travel } from './edited.ts';
import { ask, editor, type Question } from './editor.ts';

type Edit = (world: World) => Question<GenerateResult>;

/** An edit that could not be made. */
export interface Refusal {
  why: Explained;
  /** The recipe that it was tried under. */
  recipe: Recipe;
  retry(recipe: Recipe): void;
}

interface Work {
  /** How many edits are under way, or wait their turn. */
  waiting: number;
  refusal?: Refusal;
}

export const useWork = create<Work>(() => ({ waiting: 0 }));

let queue = Promise.resolve();
let batch = new AbortController();

/** Edits are made in the order they were asked for, each on the outcome of the last. */
function inTurn(task: () => Promise<void>): Promise<void> {
  const { signal } = batch;
  useWork.setState(({ waiting }) => ({ waiting: waiting + 1, refusal: undefined }));
  queue = queue
    .then(() => (signal.aborted ? undefined : task()))
    .catch(reportError)
    .finally(() => useWork.setState(({ waiting }) => ({ waiting: waiting - 1 })));
  return queue;
}

const attempt = (edit: Edit, recipe?: Recipe): Promise<void> =>
  inTurn(async () => {
    const { world } = onShow();
    if (!world) return;
    const tried = recipe ?? world.recipe ?? {};
    const began = performance.now();
    const result = await ask(edit({ ...world, recipe: tried }));
    if (!result || onShow().world !== world) return;
    if (result.status !== 'solved')
      return useWork.setState({ refusal: { why: result, recipe: tried, retry: (eased) => attempt(edit, eased) } });
    useRun.setState({ milliseconds: performance.now() - began });
    await advance(result.world);
  });

export const paint = (stroke: Stroke): Promise<void> => attempt((world) => (remote) => remote.brush(world, stroke));

export const roll = (part: Reroll): Promise<void> => attempt((world) => (remote) => remote.reroll(world, part));

export const unpin = (cell: Vec3): Promise<void> =>
  inTurn(async () => {
    const { world } = onShow();
    const pins = world?.recipe?.pins?.filter(({ at }) => `${at}` !== `${cell}`);
    if (world) await advance({ ...world, recipe: { ...world.recipe, pins } });
  });

export const undo = (): Promise<void> => inTurn(() => travel('past', 'future'));

export const redo = (): Promise<void> => inTurn(() => travel('future', 'past'));

/** Drops the edit under way, and those that wait. */
export function cancel(): void {
  batch.abort();
  batch = new AbortController();
  editor.interrupt();
}

export const dismissRefusal = (): void => useWork.setState({ refusal: undefined });

// A refusal speaks of one world.
useRun.subscribe(({ ending }) => ending?.status !== 'solved' && useWork.getState().refusal && dismissRefusal());
