import { execFileSync } from 'node:child_process';
import { describe, expect, test } from 'vitest';
import { picturesOf, readPng } from '../../src/image.ts';
import { bake, packModels, unpackModels, writeKit } from '../../src/index.ts';
import { allSides, isInstalled, opaque, open, picture, png, unique } from './pictures.ts';

const kitOf = (modules, settings = {}) => ({ 'kit.json': { modules, ...settings } });

describe('an image kit', () => {
  test('takes its tile size from its images, and needs no top or bottom', async () => {
    const road = { image: 'Road.PNG', sockets: { north: '1s', south: '1s', east: '0s', west: '0s' } };
    const sign = { image: 'road.png', sockets: allSides('0s'), turns: [0] };
    const table = bake((await open({ ...kitOf({ road, sign }), 'road.png': unique(6, 6) })).kit);
    expect(table.tileSize).toEqual([6, 6]);
    expect(table.prototypes.map(({ turns }) => turns)).toEqual([[0, 2], [1, 3], [0]]);
  });

  test('cuts sprites from a sheet with a margin and spacing, and keeps them through packing', async () => {
    const modules = { one: { image: 'sheet.png', sprite: 4 } };
    const { models } = await open({
      ...kitOf(modules, { tileSize: '4x3', tileMargin: 2, tileSpacing: 1 }),
      'sheet.png': unique(18, 11),
    });
    const cut = picture(4, 3, (x, y) => opaque((x + 7) | ((y + 6) << 8)));
    expect(picturesOf(await unpackModels(await packModels(models)))).toEqual(new Map([['sheet.png#4', cut]]));
  });

  test('is made of a bare folder of images, less those of another size', async () => {
    const { kit, warnings } = await open({
      'a.png': unique(4, 4),
      'x/b.png': unique(4, 4),
      'y/b.png': unique(4, 4),
      'preview.png': unique(40, 30),
    });
    expect(Object.keys(kit.modules)).toEqual(['a', 'x/b', 'y/b']);
    expect(warnings).toEqual([expect.stringContaining('preview.png is left out')]);
  });

  test('is made of a lone sheet, cut at its seams and without its empty cells', async () => {
    const sheet = png(96, 48, (x, y) =>
      x >= 84 ? 0 : opaque(Math.floor(x / 12) * 0x5b3d1f + Math.floor(y / 12) * 0x2f6b45 + ((x * y) % 3)),
    );
    const { kit, kitFile, warnings } = await open({ 'sheet.png': sheet });
    expect([kit.tileSize, Object.keys(kit.modules).length, kitFile]).toEqual([[12, 12], 28, 'sheet.kit.json']);
    expect(warnings).toEqual([expect.stringContaining('12x12')]);
    expect((await open({ 'sheet.png': sheet, 'sheet.kit.json': { tileSize: 24 } })).kit.tileSize).toEqual([24, 24]);
    expect((await open({ 'sheet.png': sheet, [kitFile]: writeKit(kit) })).kit).toEqual(kit);
  });

  const huge = unique(1, 1);
  new DataView(huge.buffer, huge.byteOffset).setUint32(16, 2 ** 30);
  test.each([
    [kitOf({ a: { image: 'b.png' } }), 'module "a": the file b.png is missing'],
    [kitOf({ a: { image: '../a.png' } }), "leaves the kit's folder"],
    [kitOf({ a: { sprite: 0 } }), 'module "a": "sprite" needs'],
    [kitOf({ a: { image: 'a.png', sprite: 0 } }), 'needs a "tileSize"'],
    [kitOf({ a: { image: 'a.png', sprite: 4 } }, { tileSize: 4 }), 'sprite 4 lies outside a.png, which holds 2x2'],
    [kitOf({ a: { image: 'a.png', sprite: 1, size: [2, 1, 1] } }, { tileSize: 4 }), 'sprite 1 lies outside'],
    [{}, 'a.png: to cut this sheet'],
    [{ 'a.png': 'GIF89a, or any other picture that is no PNG' }, 'a.png: this is not a PNG'],
    [{ 'a.png': unique(8, 8).slice(0, 60) }, 'a.png: this PNG is damaged'],
    [{ 'a.png': huge }, 'the limit is'],
  ])('is refused with the cause (%#)', (contents, message) =>
    expect(open({ 'a.png': unique(8, 8), ...contents })).rejects.toThrow(message),
  );
});

describe.skipIf(!isInstalled('convert'))('a PNG reads as ImageMagick reads it', () => {
  const source = png(13, 7, (x, y) => ((x + y) % 5 === 0 ? 0 : opaque(0x550000 * (x % 4) + 0x55 * (y % 3))));
  const convert = (input, ...words) => execFileSync('convert', ['png:-', ...words], { input });
  const grey = '-alpha off -colorspace gray';
  test.each([
    'png8:-',
    'png24:-',
    'png48:-',
    'png64:-',
    '-interlace png png32:-',
    '-colors 4 png:-',
    '-colorspace gray -define png:color-type=4 png:-',
    ...[1, 2, 4, 8, 16].map(
      (depth) => `${grey} -depth ${depth} -define png:color-type=0 -define png:bit-depth=${depth} png:-`,
    ),
  ])('%s', (words) => {
    const file = convert(source, ...words.split(' '));
    const expected = convert(file, '-depth', '8', 'rgba:-');
    const bytes = new Uint8Array(readPng(file, '').pixels.buffer);
    // The two round 16 bits differently.
    expect(bytes.filter((byte, at) => Math.abs(byte - expected[at]) > 1)).toHaveLength(0);
    expect(bytes).toHaveLength(expected.length);
  });
});
