import { expect, it } from 'vitest';
import { coalesce } from '../src/project/coalesce.ts';

it('runs once more, and never at the same time, for all the calls made during a run', async () => {
  const log: string[] = [];
  let last = Promise.resolve();
  const run = coalesce(async () => {
    log.push('start');
    if (log.length === 1) last = [run(), run(), run()][2];
    await new Promise((resolve) => setTimeout(resolve));
    log.push('end');
  });
  await run();
  await last;
  expect(log).toEqual(['start', 'end', 'start', 'end']);
});

it('goes on after a run that failed', async () => {
  let runs = 0;
  const run = coalesce(async () => {
    if (++runs === 1) throw new Error('first');
  });
  await expect(run()).rejects.toThrow('first');
  await run();
  expect(runs).toBe(2);
});
