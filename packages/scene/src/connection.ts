import { type Remote, wrap } from 'comlink';
import { InputError } from '#model';

/** A browser does not say why. */
const NOT_LOADED =
  'it could not be loaded. Its file may be missing, or a content security policy may forbid it: see `spawn`.';

/** Calls into a worker. Once it has crashed or been ended, every call fails, those under way included. */
export class Connection<Api> {
  loss?: Error;
  private readonly remote: Remote<Api>;
  private readonly pending = new Set<(error: Error) => void>();

  /** `name` is for messages. */
  constructor(
    private readonly worker: Worker,
    private readonly name = "solver's worker",
  ) {
    this.remote = wrap(worker);
    worker.addEventListener('error', ({ message }) =>
      this.end(new Error(`The ${name} crashed: ${message || NOT_LOADED}`)),
    );
  }

  get isBusy(): boolean {
    return this.pending.size > 0;
  }

  call<T>(send: (remote: Remote<Api>) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.loss) return reject(this.loss);
      this.pending.add(reject);
      send(this.remote)
        // An error loses its class on the way between threads.
        .then(resolve, (error) => reject(error.name === 'InputError' ? new InputError(error.message) : error))
        .finally(() => this.pending.delete(reject));
    });
  }

  end(loss = new Error(`The ${this.name} was stopped.`)): void {
    this.worker.terminate();
    this.loss = loss;
    for (const reject of this.pending) reject(loss);
    this.pending.clear();
  }
}
