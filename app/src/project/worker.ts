import { type Remote, wrap } from 'comlink';

type Method = (...args: unknown[]) => Promise<unknown>;

interface Connection {
  remote: Record<string, Method>;
  /** Rejects the calls that have no answer yet. */
  pending: Set<(error: Error) => void>;
}

/** The functions that a worker exposes. It starts at the first call; a crash fails the open calls, and the next starts it anew. */
export function connect<Api>(start: () => Worker, name: string): Remote<Api> {
  let connection: Connection | undefined;
  const open = (): Connection => {
    const worker = start();
    const pending: Connection['pending'] = new Set();
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      worker.terminate();
      connection = undefined;
      for (const reject of pending) reject(new Error(`The ${name} stopped unexpectedly. No edit was lost.`));
    });
    return { remote: wrap(worker), pending };
  };
  const call = (method: string, args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      connection ??= open();
      const { remote, pending } = connection;
      pending.add(reject);
      remote[method](...args)
        .then(resolve, reject)
        .finally(() => pending.delete(reject));
    });
  return new Proxy({} as Remote<Api>, {
    get:
      (_, method: string): Method =>
      (...args) =>
        call(method, args),
  });
}
