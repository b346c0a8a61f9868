import type { Table } from '#model';
import { Connection } from '../connection.ts';
import type { Layout } from '../world/stream.ts';
import type { HasSession, Report, Request } from './session.ts';

/** How long a cancelled run may take to let go of its worker, before the worker is ended instead. */
const PATIENCE_MILLISECONDS = 250;

/** The page's handle on a solver worker. When the worker is lost, its run fails and the next run gets a new one. */
export class Thread {
  private connection?: Connection<HasSession>;
  /** The table that the worker has compiled. */
  private table?: Table;
  private freed: Promise<unknown> = Promise.resolve();

  constructor(private readonly spawn: () => Worker) {}

  async start(table: Table, request: Request, signal: AbortSignal): Promise<Layout> {
    await this.freed;
    signal.throwIfAborted();
    if (!this.connection || this.connection.loss) {
      this.connection = new Connection(this.spawn());
      this.table = undefined;
    }
    const isKnown = table === this.table;
    this.table = table;
    return this.connection.call(({ session }) => session.start(request, isKnown ? undefined : table));
  }

  /** Only after `start`. */
  async advance(steps: number, wantsFrame: boolean): Promise<Report> {
    const connection = this.connection as Connection<HasSession>;
    const { cells = [], ...report } = await connection.call(({ session }) => session.advance(steps, wantsFrame));
    for (const value of cells) report.outcome?.world?.cells.push(value);
    return report;
  }

  /** Drops the run. A worker that is too deep in it to answer is ended. */
  abandon(): void {
    const timer = setTimeout(() => this.end(), PATIENCE_MILLISECONDS);
    const stopping = this.connection?.call(({ session }) => session.stop());
    this.freed = Promise.allSettled([stopping]).then(() => clearTimeout(timer));
  }

  end(): void {
    this.connection?.end();
  }
}
