import type { Remote } from 'comlink';
import type { Table } from '#model';
import { useProject } from '../../project/store.ts';
import { Stopped, WorkerSlot } from '../../project/worker.ts';
import type { EditApi } from './edit.worker.ts';

/** A question for the worker that edits worlds of the open kit. */
export type Question<Answer> = (editor: Remote<EditApi>) => Promise<Answer>;

export const editor = new WorkerSlot<EditApi>(
  () => new Worker(new URL('./edit.worker.ts', import.meta.url), { type: 'module' }),
  'editor',
);

/** By connection, the table that its worker holds. */
const tables = new WeakMap<object, Table>();

/** The answer is undefined if the worker was interrupted first. */
export async function ask<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
  const { connection, remote } = editor;
  const { table } = useProject.getState();
  const isKnown = tables.get(connection) === table;
  tables.set(connection, table);
  try {
    const [, answer] = await Promise.all([isKnown || remote.use(table), question(remote)]);
    return answer;
  } catch (error) {
    if (error instanceof Stopped) return undefined;
    throw error;
  }
}
