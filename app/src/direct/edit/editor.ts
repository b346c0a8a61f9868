import type { Remote } from 'comlink';
import type { Table, World } from '#model';
import type { GenerateResult } from '#solver3d';
import { useProject } from '../../project/store.ts';
import { Stopped, WorkerSlot } from '../../project/worker.ts';
import { signature } from '../recipe/current.ts';
import { withChanges } from './changes.ts';
import type { EditApi, Outcome } from './edit.worker.ts';

/** A question for the worker that edits worlds of the open kit. */
export type Question<Answer> = (editor: Remote<EditApi>) => Promise<Answer>;

export const editor = new WorkerSlot<EditApi>(
  () => new Worker(new URL('./edit.worker.ts', import.meta.url), { type: 'module' }),
  'editor',
);

/** What a worker has open. */
interface Held {
  table: Table;
  world: World;
  opening: Promise<void>;
}

/** By connection, so that a new worker holds nothing. */
const held = new WeakMap<object, Held>();

/** Has the worker open a world, unless it holds that one already. */
function open(world: World): Held {
  const { connection, remote } = editor;
  const { table } = useProject.getState();
  const last = held.get(connection);
  if (last?.table === table && last.world === world) return last;
  const next = { table, world, opening: remote.open(world, last?.table === table ? undefined : table) };
  held.set(connection, next);
  return next;
}

/** Undefined if the worker was interrupted before it answered. */
const unlessStopped = <Answer>(answer: Promise<Answer>): Promise<Answer | undefined> =>
  answer.catch((error) => (error instanceof Stopped ? undefined : Promise.reject(error)));

/** Asks about a world. The answer is undefined if the worker was interrupted first. */
export const ask = async <Answer>(world: World, question: Question<Answer>): Promise<Answer | undefined> =>
  (await unlessStopped(Promise.all([open(world).opening, question(editor.remote)])))?.[1];

/**
 * Edits a world, or gives it back if that changes nothing. The worker keeps the outcome open, so only what changed
 * passes between the threads.
 */
export async function askEdit(world: World, edit: Question<Outcome>): Promise<GenerateResult | undefined> {
  const opened = open(world);
  const outcome = await ask(world, edit);
  if (outcome?.status !== 'solved') return outcome;
  const { cells, keys } = outcome.change;
  if (cells.length === 0 && signature(keys.recipe) === signature(world.recipe)) return { status: 'solved', world };
  opened.world = withChanges(world, [outcome.change]);
  return { status: 'solved', world: opened.world };
}
