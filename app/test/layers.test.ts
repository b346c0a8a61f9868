import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, it } from 'vitest';

const ROOT = 'app/src';
/** Each folder may import those before it. */
const LAYERS = [
  'ui',
  'project',
  'world',
  'author',
  'infer',
  'learn',
  'sample',
  'flat',
  'direct',
  'endless',
  'generate',
  'shell',
  'main.tsx',
];

const layerOf = (path: string) => LAYERS.indexOf(relative(ROOT, path).split(sep)[0]);

const files = readdirSync(ROOT, { recursive: true })
  .map((path) => join(ROOT, String(path)))
  .filter((file) => /\.tsx?$/.test(file));

it('the app’s folders import one way', () => {
  const upward = files
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)]
        .filter(([, path]) => layerOf(join(file, '..', path)) > layerOf(file))
        .map(([, path]) => `${file} imports ${path}`),
    );
  expect(upward).toEqual([]);
});

// What such a subscription does would depend on which views have been loaded, and in which order.
it('no file subscribes to a store by being imported', () => {
  expect(files.filter((file) => /^\w+\.subscribe\(/m.test(readFileSync(file, 'utf8')))).toEqual([]);
});
