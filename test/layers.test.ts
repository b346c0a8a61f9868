import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { expect, it } from 'vitest';

/** By package, its folders and top files. Each may import those before it. */
const LAYERS = {
  'packages/solver3d/src':
    'errors.ts grid model kernel search solver level constraints explain table edit endless tilemap index.ts',
  'packages/baker/src':
    'schema io/files io/image io/models io/gltf io/import io/samples io/kit geometry bake infer learn check export cli image.ts kit.ts index.ts',
  'packages/scene/src':
    'nextTask.ts connection.ts spawn.ts pieces drawing world generation NoWorldError.ts endless worker walk kit.ts react index.ts',
  'app/src': 'ui project world author infer learn sample flat direct endless generate shell main.tsx',
};

/** Every relative import under a folder, with both paths measured from it. */
function importsIn(root: string) {
  const files = readdirSync(root, { recursive: true }).map((path) => join(root, String(path)));
  const inner = (path: string) => relative(root, path).split(sep).join('/');
  return files
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) =>
      [...readFileSync(file, 'utf8').matchAll(/(?:from |import\()'(\.[^']+)'/g)].map(([, path]) => ({
        from: inner(file),
        to: inner(join(file, '..', path)),
      })),
    );
}

it.each(Object.entries(LAYERS))('the folders of %s import one way', (root, order) => {
  const layerOf = (path: string) =>
    order.split(' ').findIndex((layer) => path === layer || path.startsWith(`${layer}/`));
  expect(importsIn(root).filter(({ from, to }) => layerOf(from) < 0 || layerOf(to) > layerOf(from))).toEqual([]);
});

it('nothing above the solver touches the search or the kernel', () => {
  const inside = /^(kernel|search)\//;
  const reaching = importsIn('packages/solver3d/src').filter(({ from, to }) => inside.test(to) && !inside.test(from));
  expect(reaching.filter(({ from }) => !from.startsWith('solver/'))).toEqual([]);
});
