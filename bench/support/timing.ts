export const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

export const rounded = (value: number): number => Number(value.toPrecision(3));

export function milliseconds(job: () => unknown): number {
  const start = performance.now();
  job();
  return performance.now() - start;
}

export async function elapsed(job: () => unknown): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}

/** For each job, the median of three runs; or its first, if that takes over a second. */
export async function timeEach(jobs: Record<string, () => unknown>): Promise<Record<string, number>> {
  const times: Record<string, number> = {};
  for (const [name, job] of Object.entries(jobs)) {
    const first = await elapsed(job);
    times[name] = first > 1000 ? first : median([first, await elapsed(job), await elapsed(job)]);
  }
  return times;
}

/** The median time over some seeds, after two more to warm up. */
export const medianMilliseconds = (job: (seed: number) => unknown, seeds = 5): number =>
  median(Array.from({ length: seeds + 2 }, (_, seed) => milliseconds(() => job(seed))).slice(2));

/** A failure is quick, and must never pass for a timing. */
export function solved<Result extends { status: string }>(result: Result): Extract<Result, { status: 'solved' }> {
  if (result.status !== 'solved') throw new Error(`A run ended as ${result.status}.`);
  return result as Extract<Result, { status: 'solved' }>;
}
