// Stands in for the scene's worker, on a thread of Node's.
import { isMainThread, Worker as Thread, workerData } from 'node:worker_threads';
import { expose } from 'comlink';
import { Service } from '../../packages/scene/src/worker/service.ts';

// A thread does not inherit the loader that reads TypeScript.
const START = `import('tsx/esm/api').then(({ register }) => (register(), import(${JSON.stringify(import.meta.url)})))`;

export function spawn(): Worker {
  const { port1, port2 } = new MessageChannel();
  const thread = new Thread(START, { eval: true, workerData: port2, transferList: [port2 as never] });
  return Object.assign(port1, { terminate: () => thread.terminate() }) as never;
}

if (!isMainThread) expose(new Service(), workerData);
