import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mix } from '#model';
import { hasShared, sharedPath } from '../../../../test/shared.ts';
import { readPng } from '../../src/io/image/png.ts';
import { findCut } from '../../src/io/import/find-cut.ts';
import { opaque, picture } from './pictures.ts';

const cutOf = (path: string | URL) => findCut(readPng(readFileSync(path), 'sheet'));

test.each(['labyrinth', 'wavy', 'countryside'])('the sheet of %s has sprites of 64 pixels', (name) =>
  expect(cutOf(new URL(`../../../../assets/modules/${name}/kit/${name}.png`, import.meta.url))).toEqual({
    tileSize: [64, 64],
  }),
);

test.skipIf(!hasShared).each([
  ['wangblob', 32],
  ['buch-outdoor', 16],
])('%s has sprites of %i pixels', (name, side) =>
  expect(cutOf(sharedPath(`samples/tiled/${name}.png`))).toEqual({ tileSize: [side, side] }),
);

test.each([
  [16, 0, 1, 0],
  [16, 1, 1, opaque(0)],
  [32, 1, 2, opaque(0xff00ff)],
  [24, 4, 2, 0],
])('sprites of %i pixels, with a margin of %i and gaps of %i', (side, margin, spacing, gap) => {
  const pitch = side + spacing;
  const [width, height] = [7, 3].map((count) => 2 * margin + count * pitch - spacing);
  const isGap = (at: number, length: number) => at < margin || at >= length - margin || (at - margin) % pitch >= side;
  const sheet = picture(width, height, (x, y) =>
    isGap(x, width) || isGap(y, height) ? gap : opaque(mix(x >> 2, y >> 2)),
  );
  expect({ tileMargin: 0, ...findCut(sheet) }).toEqual({
    tileSize: [side, side],
    tileMargin: margin,
    tileSpacing: spacing,
  });
});
