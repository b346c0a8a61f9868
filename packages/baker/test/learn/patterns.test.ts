import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { blendOf, candidatesOf, cellCount, cellIndex, colourOf, GRIDS, isWithin, pixelOf } from '#model';
import { generate, Run } from '#solver3d';
import { hasShared } from '../../../../test/shared.ts';
import { readPng, writePng } from '../../src/image.ts';
import { bake, check, exportPng, filesOf, learnPatterns, readKit, readTable, writeKit } from '../../src/index.ts';
import { exampleOfNames } from '../../src/kit.ts';
import { kitOf } from '../support/kits.ts';
import { GUMIN, guminBitmap, guminKit, imagesOf, layersOf, learnedFrom, patchesOf } from '../support/patterns.ts';

const COLOURS = { '.': '#000000', o: '#ffffff', x: '#ff0000' };
const [BLACK, WHITE] = ['000000', 'ffffff'];

const pngOf = (...rows) =>
  writePng({
    width: rows[0].length,
    height: rows.length,
    pixels: Uint32Array.from(rows.join(''), (letter) => pixelOf(COLOURS[letter])),
  });

const ROOMS = pngOf('........', '.ooooo..', '.ooooooo', '.ooooo..', '...o....', '...o....', '...o....');
const namesIn = ({ size, palette, cells }) =>
  layersOf(
    size,
    cells.map((entry) => palette[entry].module),
  );
const reopened = (kit) => readKit(filesOf(new Map([['kit.json', new TextEncoder().encode(writeKit(kit))]])));
const colourKit = (rest) =>
  kitOf(Object.fromEntries(['a', 'b', 'c'].map((name) => [name, { color: `#${name.repeat(6)}`, turns: [0] }])), rest);

const sample = fc
  .tuple(fc.integer({ min: 3, max: 5 }), fc.integer({ min: 1, max: 3 }), fc.integer({ min: 3, max: 5 }))
  .chain((size) =>
    fc
      .array(fc.constantFrom('a', 'a', 'b', 'c'), { minLength: cellCount(size), maxLength: cellCount(size) })
      .map((names) => exampleOfNames(size, names)),
  );

test('the patterns are the patches of each pose of the sample, as often, and every patch of a world is one', () => {
  const [length, symmetry] = [fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 8 })];
  fc.assert(
    fc.property(sample, length, length, symmetry, fc.boolean(), (example, width, depth, symmetry, periodic) => {
      const size = [width, Math.min(2, example.size[1]), depth];
      const table = bake(colourKit({ voxels: true, patterns: { size, symmetry, periodic, samples: [example] } }));
      const known = imagesOf(namesIn(example), symmetry).flatMap((image) => patchesOf(image, size, periodic));
      if (periodic && size[1] === 1) {
        const counts = [...new Set(known)].map((patch) => known.filter((each) => each === patch).length);
        expect(table.rules.weights.toSorted()).toEqual(counts.toSorted());
      }
      // The sample itself is a world of its own size.
      const { world } = generate(table, { size: example.size, seed: 1 });
      expect(patchesOf(namesIn(world), size).filter((patch) => !known.includes(patch))).toEqual([]);
    }),
    { seed: 21, numRuns: 150 },
  );
});

test('on hexagons, every rhombus of a world is one of the sample', () => {
  const { hex } = GRIDS;
  const rhombi = ({ size, palette, cells }) =>
    cells.flatMap((_, cell) => {
      const first = [cell % size[0], 0, Math.floor(cell / size[0])];
      const places = [first, hex.step(first, 'southeast')].flatMap((at) => [at, hex.step(at, 'east')]);
      return places.every((at) => isWithin(size, at))
        ? places.map((at) => palette[cells[cellIndex(size, ...at)]].module).join('')
        : [];
    });
  const example = exampleOfNames([6, 1, 6], [...'aaaaaa aabbaa abbbaa aabbaa aaaaaa aaaaaa'.replaceAll(' ', '')]);
  const { world } = generate(bake(learnPatterns(colourKit({ grid: 'hex' }), [example], { size: 2, symmetry: 1 })));
  expect(new Set(rhombi(world))).toEqual(new Set(rhombi(example)));
});

test('a model with no sockets keeps the turn that the example gives it, and turns with the example', () => {
  const kit = kitOf({ arrow: { model: 'arrow.glb' } });
  const example = { size: [3, 1, 3], palette: [{ module: 'arrow', turn: 1 }], cells: Array(9).fill(0) };
  const turnsIn = (symmetry, seed) => {
    const table = bake(learnPatterns(kit, [example], { size: 2, symmetry, periodic: true }));
    const { palette, cells } = generate(table, { ...table.recipe, seed }).world;
    return [...new Set(cells.map((entry) => palette[entry].turn))].join();
  };
  expect(turnsIn(1, 0)).toBe('1');
  expect(new Set(Array.from({ length: 30 }, (_, seed) => turnsIn(8, seed)))).toEqual(new Set('0123'));
});

test('several samples add up', async () => {
  const kit = await learnedFrom([pngOf('..', '.o'), pngOf('..', '.x')], { size: 2, periodic: true });
  const [first, second] = [pngOf('..', '.o'), pngOf('..', '.x')].map((png) =>
    learnedFrom([png], { size: 2, periodic: true }),
  );
  expect(bake(kit).shows).toHaveLength(bake(await first).shows.length + bake(await second).shows.length);
  expect(Object.keys(kit.modules).sort()).toEqual([BLACK, 'ff0000', WHITE]);
});

test('the ground is the lowest row of a picture, and no other', async () => {
  const png = pngOf('.....', '.....', '..o..', '..o..', '..o..', 'xxxxx');
  const table = bake(await learnedFrom([png], { size: 2, symmetry: 2, periodic: true, ground: true }));
  const [rows] = namesIn(generate(table).world);
  expect(new Set(rows.at(-1))).toEqual(new Set(['ff0000']));
  expect(new Set(rows.slice(0, -1).flat())).toEqual(new Set([BLACK, WHITE]));
});

describe('a kit of patterns speaks of pixels', async () => {
  const { kit, models } = await reopened(await learnedFrom([ROOMS], { size: 3, periodic: true }));
  const table = readTable(JSON.parse(JSON.stringify(bake(kit))));
  const size = [20, 1, 20];

  test('in its worlds and pictures', () => {
    const { world } = generate(table, { size });
    expect(world.palette).toHaveLength(2);
    const drawn = [...readPng(exportPng(table, world, models), '').pixels].map(colourOf);
    expect(drawn).toEqual(
      namesIn(world)
        .flat(2)
        .map((name) => `#${name}`),
    );
  });

  test('in pins and counts', () => {
    const pins = [2, 3, 4].map((x) => ({ at: [x, 0, 9], module: WHITE }));
    const [rows] = namesIn(
      generate(table, { size, pins, constraints: [{ type: 'count', modules: [WHITE], max: 110 }] }).world,
    );
    expect(rows[9].slice(2, 5)).toEqual([WHITE, WHITE, WHITE]);
    expect(rows.flat().filter((name) => name === WHITE).length).toBeLessThanOrEqual(110);
  });

  test('in open cells, which show the blend of their candidates', () => {
    const [value] = new Run(table, { size }).frame().values;
    expect(candidatesOf(value)).toBe(table.shows.length);
    // 20 of the sample's 56 pixels are white.
    for (const channel of blendOf(value)) expect(Math.abs(channel - (255 * 20) / 56)).toBeLessThan(5);
  });

  test('in `connected`', () => {
    const { world } = generate(table, { size, constraints: [{ type: 'connected', modules: [WHITE] }] });
    const whites = new Set(world.cells.flatMap((entry, cell) => (world.palette[entry].module === WHITE ? cell : [])));
    const reached = new Set([...whites].slice(0, 1));
    for (const cell of reached)
      for (const next of [cell - 20, cell + 20, cell % 20 > 0 && cell - 1, cell % 20 < 19 && cell + 1])
        if (whites.has(next)) reached.add(next);
    expect(whites.size).toBeGreaterThan(20);
    expect(reached).toEqual(whites);
  });

  test('and gives check nothing to report', () => expect(check(kit, models).findings).toEqual([]));
});

describe('a sample is refused, with what to try', () => {
  const noise = (colours) =>
    writePng({
      width: 200,
      height: 200,
      pixels: Uint32Array.from(
        fc.sample(fc.noBias(fc.nat(colours - 1)), { seed: 1, numRuns: 40_000 }),
        (value) => value | 0xff000000,
      ),
    });

  test('if it is a photograph', () =>
    expect(learnedFrom([noise(1000)], { size: 3 })).rejects.toThrow(/1,000 colours.*few colours/));

  test('if it has too many patterns', () =>
    expect(learnedFrom([noise(8)], { size: 3 })).rejects.toThrow(/more than 16,384 patterns.*smaller patterns/));

  test('if it is too poor to fill a map', () =>
    expect(learnedFrom([pngOf('.ox', '.ox', '.ox')], { size: 2, symmetry: 1 })).rejects.toThrow(
      /nothing in it repeats from west to east,.*periodic/,
    ));
});

describe.skipIf(!hasShared)('with Gumin’s settings', () => {
  test.each(Object.keys(GUMIN))('%s gives 20 seeds of 20 at 96x96, of its own patches alone', async (name) => {
    const { width, height, pixels } = readPng(guminBitmap(name), name);
    const own = layersOf(
      [width, 1, height],
      [...pixels].map((pixel) => colourOf(pixel).slice(1)),
    );
    const known = new Set(
      imagesOf(own, GUMIN[name].symmetry ?? 8).flatMap((image) => patchesOf(image, [3, 1, 3], true)),
    );
    const table = bake(await guminKit(name));
    for (let seed = 0; seed < 20; seed++) {
      const { world } = generate(table, { ...table.recipe, size: [96, 1, 96], seed });
      expect(patchesOf(namesIn(world), [3, 1, 3]).filter((patch) => !known.has(patch))).toEqual([]);
    }
  });
});
