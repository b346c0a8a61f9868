import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { generate } from '#solver3d';
import { readPng } from '../../src/image.ts';
import { bake, exportPng, exportTiled, filesOf, readKit } from '../../src/index.ts';
import { folderWith, mortise } from '../support/cli.ts';
import { allSides, HEADLESS, isInstalled, opaque, open, png, unique } from './pictures.ts';

const [A, B, C, D] = [10, 20, 30, 40].map(opaque);
const SQUARE = { 'a.png': png(2, 2, (x, y) => [A, B, C, D][2 * y + x]) };

async function draw(module, images, size, pose, options = {}) {
  const { kit, models } = await open({
    ...images,
    'kit.json': { modules: { a: { image: 'a.png', sockets: allSides('0s'), mirror: true, ...module } } },
  });
  const table = bake(kit);
  const pin = { at: [0, 0, 0], module: 'a', mirrored: false, ...pose };
  return [...readPng(exportPng(table, generate(table, { size, pins: [pin] }).world, models, options), '').pixels];
}

/** Every kind of tile at once: mirrored, of several cells, with alternatives, with props, and air. */
function everything(width, height) {
  const sockets = allSides('0s');
  const modules = {
    plain: {
      image: 'a.png',
      sockets,
      mirror: true,
      weight: 4,
      alternatives: [{ image: 'b.png' }],
      props: [{ image: 'prop.png' }],
    },
    long: {
      image: 'long.png',
      sockets,
      mirror: true,
      size: [2, 1, 1],
      weight: 4,
      alternatives: [{ image: 'other.png' }],
    },
    air: { sockets },
  };
  return {
    'kit.json': { modules },
    ...{ 'a.png': unique(width, height, 1), 'b.png': unique(width, height, 2) },
    ...{ 'long.png': unique(2 * width, height, 3), 'other.png': unique(2 * width, height, 4) },
    'prop.png': png(width, height, (x, y) => (x > y ? opaque(0xffffff) : 0)),
  };
}

describe('a PNG export', () => {
  test.each([
    [{ turn: 0 }, [A, B, C, D]],
    [{ turn: 1 }, [B, D, A, C]],
    [{ turn: 2 }, [D, C, B, A]],
    [{ turn: 0, mirrored: true }, [B, A, D, C]],
    [{ turn: 1, mirrored: true }, [A, C, B, D]],
  ])('mirrors east to west, then turns east to north: %j', async (pose, pixels) => {
    expect(await draw({}, SQUARE, [1, 1, 1], pose)).toEqual(pixels);
  });

  test('turns a module of several cells as one', async () => {
    expect(await draw({ size: [2, 1, 2] }, SQUARE, [2, 1, 2], { turn: 1, at: [0, 0, 1] })).toEqual([B, D, A, C]);
  });

  test('averages a tile that shrinks, and keeps the pixels of one that grows', async () => {
    expect(await draw({}, SQUARE, [1, 1, 1], { turn: 0 }, { tileSize: 1 })).toEqual([opaque(25)]);
    expect((await draw({}, SQUARE, [1, 1, 1], { turn: 0 }, { tileSize: 4 })).slice(4, 12)).toEqual([
      A,
      A,
      B,
      B,
      C,
      C,
      D,
      D,
    ]);
  });

  test('shows one alternative across all cells of a module', async () => {
    const { kit, models } = await open(everything(1, 1));
    const table = bake(kit);
    const { world } = generate(table, { size: [40, 1, 1], weights: { plain: 0, air: 0 } });
    const blues = [...readPng(exportPng(table, world, models), '').pixels].map((pixel) => (pixel >> 16) & 255);
    expect(new Set(blues)).toEqual(new Set([3, 4]));
    expect(blues).toEqual(blues.map((_, cell) => blues[cell ^ 1]));
  });

  test('is refused past the limit, with the tile size that would fit', () =>
    expect(draw({}, SQUARE, [100, 1, 100], { turn: 0 }, { tileSize: 82 })).rejects.toThrow('at most 81'));
});

describe.skipIf(!isInstalled('tmxrasterizer'))('Tiled draws a Tiled export as the PNG is drawn', () => {
  function rasterised(folder) {
    execFileSync('tmxrasterizer', ['--no-smoothing', 'map.tmj', 'tiled.png'], {
      cwd: folder,
      env: HEADLESS,
      stdio: 'pipe',
    });
    return readPng(readFileSync(join(folder, 'tiled.png')), '');
  }

  test.each([
    [5, 5],
    [6, 4],
  ])('for tiles of %ix%i in all eight poses', async (width, height) => {
    const { kit, models } = await open(everything(width, height));
    const table = bake(kit);
    const { world } = generate(table, { size: [20, 1, 14] });
    expect(world.palette.filter(({ module }) => module === 'plain')).toHaveLength(8);
    const { map, tileset } = exportTiled(table, world, models, 'tiles.png');
    expect(rasterised(folderWith({ 'map.tmj': map, 'tiles.png': tileset }))).toEqual(
      readPng(exportPng(table, world, models), ''),
    );
  });

  test.each(['labyrinth', 'wavy', 'countryside'])('for %s, from the command line', async (name) => {
    const folder = folderWith();
    for (const file of ['map.tmj', 'map.png'])
      expect((await mortise(folder, 'generate', name, '--size', '12x1x9', '--seed', '5', '-o', file)).status).toBe(0);
    const [theirs, ours] = [rasterised(folder), readPng(readFileSync(join(folder, 'map.png')), '')];
    expect([ours.width, ours.height]).toEqual([768, 576]);
    expect(Buffer.from(theirs.pixels.buffer).equals(Buffer.from(ours.pixels.buffer))).toBe(true);
  });
});

describe('the command line', () => {
  test('draws a baked table, at the tile size that is asked for', async () => {
    const folder = folderWith(everything(4, 4));
    await mortise(folder, 'bake', '.', '-o', 'table.json');
    await mortise(folder, 'generate', 'table.json', '--tile-size', '2', '-o', 'map.png');
    expect(readPng(readFileSync(join(folder, 'map.png')), '')).toMatchObject({ width: 50, height: 50 });
  });

  test.each([
    ['town -o map.png', 'made of images'],
    ['. -o a.png', 'one of the files being read'],
    ['. --tile-size 0 -o map.png', '--tile-size'],
    ['. --tile-size 8 -o map.tmj', 'needs a .png'],
  ])('refuses %s, and writes nothing', async (words, message) => {
    const contents = everything(4, 4);
    const folder = folderWith(contents);
    expect(await mortise(folder, 'generate', ...words.split(' '))).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
    expect(readdirSync(folder).sort()).toEqual(Object.keys(contents).sort());
  });
});

test.each([
  [{ offset: [0.5, 0, 0] }, { turn: 0 }, [A, C, A, D]],
  [{ offset: [0.5, 0, 0] }, { turn: 0, mirrored: true }, [C, A, D, A]],
  [{ offset: [0.5, 0, 0] }, { turn: 1 }, [C, D, A, A]],
  [{ rotation: 90 }, { turn: 0 }, [B, B, C, D]],
])('a prop with %j on a tile in the pose %j', async (transform, pose, pixels) => {
  const images = { 'a.png': png(2, 2, () => A), 'prop.png': png(2, 2, (x, y) => [C, B, D, B][2 * y + x]) };
  expect(await draw({ props: [{ image: 'prop.png', chance: 1, ...transform }] }, images, [1, 1, 1], pose)).toEqual(
    pixels,
  );
});

test('the kit’s clear colour is not drawn', async () => {
  const modules = { a: { image: 'a.png', sockets: allSides('0s'), turns: [0] } };
  const { kit, models } = await open({ ...SQUARE, 'kit.json': { modules, clearColor: '#0a0000' } });
  const table = bake(kit);
  expect([...readPng(exportPng(table, generate(table, { size: [1, 1, 1] }).world, models), '').pixels]).toEqual([
    0,
    B,
    C,
    D,
  ]);
});

test('a kit that has lost an image opens with that module marked, if asked to', async () => {
  const kitJson = { tileSize: 2, modules: { a: { image: 'a.png' }, b: { image: 'gone.png', sprite: 3 } } };
  const files = filesOf(
    new Map([
      ['a.png', SQUARE['a.png']],
      ['kit.json', new TextEncoder().encode(JSON.stringify(kitJson))],
    ]),
  );
  await expect(readKit(files)).rejects.toThrow('gone.png is missing');
  expect((await readKit(files, undefined, { keepMissing: true })).missing).toMatchObject([
    { module: 'b', image: 'gone.png', sprite: 3 },
  ]);
});
