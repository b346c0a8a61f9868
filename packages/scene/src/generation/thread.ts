import { type Remote, wrap } from 'comlink';
import { InputError, type Recipe, type Table } from '#model';
import type { Layout } from '../world/stream.ts';
import type { Report, Session } from './session.ts';

/** How long a cancelled run may take to let go of its worker, before the worker is ended instead. */
const PATIENCE_MILLISECONDS = 250;

interface Link {
  worker: Worker;
  session: Remote<Session>;
  table?: Table;
}

/** The page's handle on a solver worker. When the worker is lost, its run fails and the next run gets a new one. */
export class Thread {
  private link?: Link;
  private loss?: Error;
  private freed: Promise<unknown> = Promise.resolve();
  private readonly pending = new Set<(error: Error) => void>();

  constructor(private readonly spawn: () => Worker) {}

  async start(table: Table, recipe: Recipe | undefined, isUnleashed: boolean, signal: AbortSignal): Promise<Layout> {
    await this.freed;
    signal.throwIfAborted();
    this.link ??= this.connect();
    const isKnown = table === this.link.table;
    this.link.table = table;
    return this.call((session) => session.start(recipe, isUnleashed, isKnown ? undefined : table));
  }

  async advance(steps: number, wantsFrame: boolean): Promise<Report> {
    const { cells = [], ...report } = await this.call((session) => session.advance(steps, wantsFrame));
    for (const value of cells) report.outcome?.world?.cells.push(value);
    return report;
  }

  /** Drops the run. A worker that is too deep in it to answer is ended. */
  abandon(): void {
    const timer = setTimeout(() => this.end(), PATIENCE_MILLISECONDS);
    this.freed = Promise.allSettled([this.call((session) => session.stop())]).then(() => clearTimeout(timer));
  }

  end(loss = new Error("The solver's worker was stopped.")): void {
    this.link?.worker.terminate();
    this.link = undefined;
    this.loss = loss;
    for (const reject of this.pending) reject(loss);
    this.pending.clear();
  }

  private connect(): Link {
    const worker = this.spawn();
    worker.addEventListener('error', ({ message }) =>
      this.end(new Error(`The solver's worker crashed: ${message || 'it could not be loaded'}`)),
    );
    return { worker, session: wrap(worker) };
  }

  private call<T>(send: (session: Remote<Session>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!this.link) return reject(this.loss);
      this.pending.add(reject);
      send(this.link.session)
        // An error loses its class on the way between threads.
        .then(resolve, (error) => reject(error.name === 'InputError' ? new InputError(error.message) : error))
        .finally(() => this.pending.delete(reject));
    });
  }
}
