import type { Remote } from 'comlink';
import { Connection } from '#connection';

/** What a call fails with when its worker is ended on purpose. */
export class Stopped extends Error {}

type Methods = Record<string, (...args: unknown[]) => unknown>;

/** Holds one worker, which starts at the first call. A crash fails the open calls, and the next gets a new worker. */
export class WorkerSlot<Api> {
  private held?: Connection<Methods>;

  /** The functions that the worker exposes. */
  readonly remote = new Proxy({} as Remote<Api>, {
    get:
      (_, method: string) =>
      (...args: unknown[]) =>
        this.connection.call((remote) => remote[method](...args)),
  });

  constructor(
    private readonly spawn: () => Worker,
    private readonly name: string,
  ) {}

  /** It is another one for each worker. */
  get connection(): Connection<Methods> {
    if (!this.held || this.held.loss) this.held = new Connection(this.spawn(), this.name);
    return this.held;
  }

  /** Ends the worker if it is at work. */
  interrupt(): void {
    if (this.held?.isBusy) this.held.end(new Stopped());
  }
}
