import { expect, test } from 'vitest';
import { bake } from '#baker';
import { generate } from '#solver3d';
import { openKit } from '../../../packages/baker/src/cli/open-kit.ts';
import { range } from '../modelling/index.ts';

const table = bake((await openKit('hamlet')).kit);

test('hamlet has a module for every way to build eight corners, on the ground and above it', () => {
  for (const kind of ['quay', 'house']) {
    const patterns = table.prototypes
      .filter(({ module }) => module.startsWith(kind))
      .map(({ corners }) => `${corners}`);
    expect(new Set(patterns).size).toBe(2 ** 8);
  }
});

test('hamlet has quays in its bottom layer, and nowhere else', () => {
  for (const seed of range(3)) {
    const { size, palette, cells } = generate(table, { ...table.recipe, seed }).world;
    expect(cells.filter((entry, cell) => palette[entry].module.startsWith('quay') !== cell < size[0])).toEqual([]);
  }
});
