import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';

// What such a subscription does would depend on which views have been loaded, and in which order.
it('no file subscribes to a store by being imported', () => {
  const files = readdirSync('app/src', { recursive: true }).map((path) => join('app/src', String(path)));
  const sources = files.filter((file) => /\.tsx?$/.test(file));
  expect(sources.filter((file) => /^\w+\.subscribe\(/m.test(readFileSync(file, 'utf8')))).toEqual([]);
});
