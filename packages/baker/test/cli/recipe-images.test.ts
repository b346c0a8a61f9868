import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { withImages } from '../../src/cli/recipe-images.ts';
import { opaque, png } from '../image/pictures.ts';

const folder = mkdtempSync(join(tmpdir(), 'mortise-images-'));
afterAll(() => rmSync(folder, { recursive: true }));
writeFileSync(
  join(folder, 'mask.png'),
  png(3, 2, (x, y) => opaque(x === y ? 0xffffff : 0)),
);
writeFileSync(
  join(folder, 'large.png'),
  png(512, 256, (x) => opaque(x < 256 ? 0xffffff : 0)),
);

const imageOf = (image) => withImages({ constraints: [{ type: 'region', image }] }, folder).constraints[0].image;

test('a recipe file takes its images from beside it, scaled down if they are large', () => {
  expect(imageOf('mask.png')).toEqual({ rows: ['f00', '0f0'] });
  expect(imageOf({ file: 'large.png', layers: 4 })).toEqual({
    layers: 4,
    rows: Array(64).fill('f'.repeat(64) + '0'.repeat(64)),
  });
  expect(() => imageOf('gone.png')).toThrow('gone.png');
});
