/** Runs `task` one at a time. However many calls come while it runs, it runs just once more. */
export function coalesce(task: () => Promise<void>): () => Promise<void> {
  let running = Promise.resolve();
  let isQueued = false;
  const run = (): Promise<void> => {
    isQueued = false;
    return task();
  };
  return () => {
    if (!isQueued) running = running.then(run, run);
    isQueued = true;
    return running;
  };
}
