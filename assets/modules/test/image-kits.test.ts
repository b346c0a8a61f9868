import { describe, expect, test } from 'vitest';
import { bake, check, infer } from '#baker';
import { picturesOf, Tiling } from '#image';
import { generate } from '#solver3d';
import { openKit } from '../../../packages/baker/src/cli/open-kit.ts';
import { range } from '../modelling/index.ts';

async function open(name) {
  const opened = await openKit(name);
  return { name, opened, table: bake(opened.kit), pictures: picturesOf(opened.models) };
}

/** The neighbours in a world whose pixels differ anywhere along the edge that they share. */
function seamsOf(table, pictures, world) {
  const tiling = new Tiling(table, pictures, world);
  const looks = world.cells.map((entry, cell) => tiling.lookAt(cell, entry));
  const [[side], [width]] = [table.tileSize, world.size];
  const along = range(side);
  const agree = (a, b, last, step) => {
    const [first, second] = [a, b].map((cell) => tiling.pictureOf(looks[cell], table.tileSize).pixels);
    return along.every((at) => first[last + at * step] === second[at * step]);
  };
  return looks.flatMap((_, cell) => [
    ...((cell + 1) % width === 0 || agree(cell, cell + 1, side - 1, side) ? [] : [[cell, 'east']]),
    ...(cell + width >= looks.length || agree(cell, cell + width, side * (side - 1), 1) ? [] : [[cell, 'south']]),
  ]);
}

describe.each(await Promise.all(['labyrinth', 'wavy', 'countryside'].map(open)))(
  '$name',
  ({ name, opened, table, pictures }) => {
    test('gives 100 worlds of 100 whose pixels agree along every shared edge, and shows every module', () => {
      const worlds = range(100).map((seed) => generate(table, { ...table.recipe, seed }).world);
      expect(worlds.flatMap((world) => seamsOf(table, pictures, world))).toEqual([]);
      const seen = new Set(worlds.flatMap(({ palette }) => palette.map(({ module }) => module)));
      expect(seen).toEqual(new Set(Object.keys(opened.kit.modules)));
    });

    test('would show seams if its cells were out of order', () => {
      const { world } = generate(table);
      expect(seamsOf(table, pictures, { ...world, cells: world.cells.toReversed() })).not.toEqual([]);
    });

    test('has presets that generate, and "more open space" is one', () => {
      expect(Object.keys(table.presets)).toContain('more open space');
      for (const recipe of Object.values(table.presets))
        for (const seed of range(10))
          expect(seamsOf(table, pictures, generate(table, { ...recipe, seed }).world)).toEqual([]);
    });

    test.each(['1x1x1', '2x1x1', '3x1x40', '200x1x200'])('generates at %s', (size) => {
      expect(generate(table, { ...table.recipe, size }).status).toBe('solved');
    });

    test('prunes smaller regions only if it is the labyrinth', () => {
      expect(Boolean(table.recipe.pruneSmallerRegions)).toBe(name === 'labyrinth');
    });

    test('passes check', () => {
      expect(check(opened.kit, opened.models).findings).toEqual([]);
    });

    test('gets its own rules back when its sockets are inferred afresh', () => {
      expect(bake(infer(opened, { fresh: true }).kit).rules).toEqual(table.rules);
    });
  },
);
