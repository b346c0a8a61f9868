import { type Remote, wrap } from 'comlink';
import type { Table } from '#model';
import { useProject } from '../../project/store.ts';
import type { EditApi } from './edit.worker.ts';

/** A question for the worker that edits worlds of the open kit. */
export type Question<Answer> = (editor: Remote<EditApi>) => Promise<Answer>;

interface Session {
  worker: Worker;
  editor: Remote<EditApi>;
  table?: Table;
  /** Settles the questions that have no answer yet. */
  pending: Set<(outcome: undefined | Promise<never>) => void>;
}

let session: Session | undefined;

/** Ends the worker, whatever it is doing. Open questions fail with `error` or, without one, get no answer. */
export function stopEditor(error?: Error): void {
  session?.worker.terminate();
  for (const settle of session?.pending ?? []) settle(error && Promise.reject(error));
  session = undefined;
}

function start(): Session {
  const worker = new Worker(new URL('./edit.worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', (event) => {
    event.preventDefault();
    stopEditor(new Error('The editor stopped unexpectedly. The world is as it was.'));
  });
  return { worker, editor: wrap(worker), pending: new Set() };
}

/** The answer is undefined if the worker was stopped first. */
export function ask<Answer>(question: Question<Answer>): Promise<Answer | undefined> {
  session ??= start();
  const { editor, pending } = session;
  const { table } = useProject.getState();
  if (session.table !== table) editor.use(table);
  session.table = table;
  return new Promise((resolve, reject) => {
    pending.add(resolve);
    question(editor)
      .then(resolve, reject)
      .finally(() => pending.delete(resolve));
  });
}
