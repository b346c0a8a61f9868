import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync, zlibSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../../../../test/shared.ts';
import { readPng } from '../../src/image.ts';
import { bake, exportVox, exportWorld, filesOf, readSamples, unpackModels } from '../../src/index.ts';
import { exampleOfNames } from '../../src/kit.ts';
import { HEADLESS, isInstalled, opaque, png, unique } from '../image/pictures.ts';
import { folderWith, mortise } from '../support/cli.ts';
import { kitOf } from '../support/kits.ts';
import { bytesOf } from '../support/models.ts';
import { layersOf, patchesOf } from '../support/patterns.ts';

const [ACROSS, DIAGONAL] = [2 ** 31, 2 ** 29];
const GROUND = [1, 1, 1, 1, 1, 2, 2 + ACROSS, 1, 1, 3 + DIAGONAL, 4, 1, 1, 1, 1, 1];
const TREES = [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0];

const base64 = (cells, pack = (bytes) => bytes) =>
  Buffer.from(pack(new Uint8Array(Uint32Array.from(cells).buffer))).toString('base64');
const ENCODINGS = {
  csv: (cells) => `<data encoding="csv">\r\n${cells.join(',\r\n')}\r\n</data>`,
  elements: (cells) => `<data>${cells.map((gid) => (gid ? `<tile gid="${gid}"/>` : '<tile/>')).join('')}</data>`,
  base64: (cells) => `<data encoding="base64">\n  ${base64(cells)}\n</data>`,
  zlib: (cells) => `<data encoding="base64" compression="zlib">${base64(cells, zlibSync)}</data>`,
  gzip: (cells) => `<data encoding="base64" compression="gzip">${base64(cells, gzipSync)}</data>`,
  chunks: (cells) => `<data encoding="csv"><chunk x="-16" y="32" width="4" height="4">${cells}</chunk></data>`,
};

/** The tree is two cells high, so it reaches into the cell above its own. */
const project = (encode = ENCODINGS.csv, orientation = 'orthogonal') => ({
  'maps/a.tmx': `<?xml version="1.0"?><map version="1.8" orientation="${orientation}" width="4" height="4" tilewidth="4" tileheight="4">
    <tileset firstgid="1" source="../sets/ground.tsx"/>
    <tileset firstgid="5" name="trees" tilewidth="4" tileheight="8" tilecount="1" columns="0"><tile id="0" type="tree"><image source="tree.png" width="4" height="8"/></tile></tileset>
    <layer name="Ground" width="4" height="4">${encode(GROUND)}</layer>
    <group name="Above"><layer name="Trees" width="4" height="4">${encode(TREES)}</layer></group></map>`,
  'maps/tree.png': unique(4, 8, 200),
  'sets/ground.tsx': `<tileset name="ground" tilewidth="4" tileheight="4" tilecount="4" columns="2"><image source="ground.png" width="8" height="8"/>
    <tile id="1"><properties><property name="solid" value="true"/></properties></tile></tileset>`,
  'sets/ground.png': unique(8, 8),
});

const read = (contents) =>
  readSamples(filesOf(new Map(Object.entries(contents).map(([path, content]) => [path, bytesOf(content)]))), [
    'maps/a.tmx',
  ]);

async function succeeds(folder, line) {
  const { status, stderr } = await mortise(folder, ...line.split(' '));
  expect(status, stderr).toBe(0);
}

const jsonIn = (folder, name) => JSON.parse(readFileSync(join(folder, name), 'utf8'));
function pixelsIn(folder, name, rowsLeftOut) {
  const { width, height, pixels } = readPng(readFileSync(join(folder, name)), name);
  return Buffer.from(pixels.buffer, 0, 4 * width * (height - rowsLeftOut));
}

test.each(Object.keys(ENCODINGS))('a map whose cells are %s gives its tiles, layer by layer', async (encoding) => {
  const { kit, examples } = await read(project(ENCODINGS[encoding]));
  const [{ palette, cells }] = examples;
  expect(cells.map((entry) => kit.modules[palette[entry].module].tiled)).toEqual(
    GROUND.map((tile, cell) => [tile, TREES[cell]]),
  );
  expect(kit.modules[palette[cells[10]].module].tags).toEqual(['tile-4', 'tile-5', 'tree']);
});

test.each([
  [project((cells) => ENCODINGS.csv(cells.slice(1))), 'the layer "Ground" is damaged'],
  [project((cells) => ENCODINGS.zlib([...cells, ...cells])), 'the layer "Ground" is damaged'],
  [project(() => '<data encoding="base64" compression="zstd">AA==</data>'), 'Tile Layer Format'],
  [project((cells) => ENCODINGS.csv(cells.with(0, 9))), 'tile 9, which is in none of its tilesets'],
  [project(undefined, 'isometric'), 'this one is isometric'],
])('a map that cannot be read is refused with the cause (%#)', (contents, message) =>
  expect(read(contents)).rejects.toThrow(message),
);

test('a learned map is written in the sample’s layers and tilesets, and can be learned from again', async () => {
  const folder = folderWith({ ...project(), 'out/.keep': '' });
  await succeeds(folder, 'learn maps/a.tmx --patterns 2 -o kit.json');
  await succeeds(folder, 'generate kit.json -o out/map.tmj');
  const { layers, tilesets, width, height } = jsonIn(folder, 'out/map.tmj');
  expect(layers.map(({ name }) => name)).toEqual(['Ground', 'Trees']);
  expect(readFileSync(join(folder, 'out', tilesets[0].source), 'utf8')).toContain('name="solid"');
  const known = patchesOf(layersOf([4, 1, 4], GROUND), [2, 1, 2]);
  expect(new Set(patchesOf(layersOf([width, 1, height], layers[0].data), [2, 1, 2]))).toEqual(new Set(known));
  await succeeds(folder, 'learn out/map.tmj maps/a.tmx --patterns 2 -o again.json');
});

describe.skipIf(!isInstalled('tmxrasterizer'))('Tiled draws a learned map as we do', () => {
  async function expectSamePixels(folder, sample, rowsLeftOut = 0) {
    await succeeds(folder, `learn ${sample} -o kit.json`);
    for (const output of ['map.tmj', 'ours.png']) await succeeds(folder, `generate kit.json --seed 3 -o ${output}`);
    execFileSync('tmxrasterizer', ['--no-smoothing', 'map.tmj', 'tiled.png'], {
      cwd: folder,
      env: HEADLESS,
      stdio: 'pipe',
    });
    const [tiled, ours] = ['tiled.png', 'ours.png'].map((name) => pixelsIn(folder, name, rowsLeftOut));
    expect(tiled.equals(ours)).toBe(true);
  }
  const level = (encode) => (cells) => encode(cells.map((tile) => (tile === 5 ? 2 : tile)));

  test('with flipped tiles, in every pose', () =>
    expectSamePixels(folderWith(project(level(ENCODINGS.csv))), 'maps/a.tmx --patterns 2 --symmetry 8'));

  // In the last row of cells, we also draw the tops of trees that stand beyond the map.
  test('with a tile that is larger than its cell', () =>
    expectSamePixels(folderWith(project()), 'maps/a.tmx --patterns 2', 4));

  test.skipIf(!hasShared)('from its own example', () =>
    expectSamePixels(folderWith(), `${sharedPath('samples/tiled/orthogonal-outside.tmx')} --patterns 2`),
  );
});

describe('a bitmap', () => {
  const dots = png(4, 4, (x, y) => opaque(x + y === 0 ? 255 : 0));

  test('gives a picture of one pixel a cell, which tiles if asked to', async () => {
    const folder = folderWith({ 'dots.png': dots });
    await succeeds(folder, 'learn dots.png --patterns 3x2 --symmetry 1 --periodic-sample --periodic -o kit.json');
    await succeeds(folder, 'generate kit.json --size 9x1x7 -o out.png');
    const [own, made] = [dots, readFileSync(join(folder, 'out.png'))].map((bytes) => {
      const { width, height, pixels } = readPng(bytes, '');
      return patchesOf(layersOf([width, 1, height], pixels), [3, 1, 2], true);
    });
    expect(made).toHaveLength(63);
    expect(made.filter((patch) => !own.includes(patch))).toEqual([]);
  });

  test('takes its settings from a line of Gumin’s file', async () => {
    const lines =
      '<overlapping name="Dots"/><simpletiled name="Dots"/><overlapping name="Dots" N="2" symmetry="2" periodicInput="False" periodic="True" width="20" height="12"/>';
    const folder = folderWith({ 'samples/Dots.png': dots, 'samples.xml': `<samples>${lines}</samples>` });
    await succeeds(folder, 'learn samples.xml --name Dots -o a.json');
    expect(jsonIn(folder, 'a.json')).toMatchObject({
      patterns: { size: [3, 1, 3], symmetry: 8, periodic: true },
      recipe: { size: [48, 1, 48] },
    });
    await succeeds(folder, 'learn samples.xml --name Dots:2 -o b.json');
    const { patterns, recipe } = jsonIn(folder, 'b.json');
    expect([patterns.size, patterns.symmetry, patterns.periodic]).toEqual([[2, 1, 2], 2, undefined]);
    expect(recipe).toMatchObject({ size: [20, 1, 12], constraints: [{ type: 'wrap', axes: ['x', 'z'] }] });
  });
});

describe('a voxel model', async () => {
  // A red pillar of two voxels in the north-west of a grey floor.
  const names = Array.from({ length: 4 * 4 * 5 }, (_, cell) =>
    cell < 20 ? 'grey' : cell === 25 || cell === 45 ? 'red' : 'air',
  );
  const modules = { grey: { color: '#808080', turns: [0] }, red: { color: '#ff0000', turns: [0] }, air: {} };
  const table = bake(kitOf(modules, { voxels: true }));
  const world = { ...exampleOfNames([4, 4, 5], names), seed: 0 };
  const vox = exportVox(table, world);
  const namesIn = async (bytes) => {
    const [{ size, palette, cells }] = (await readSamples(filesOf(new Map([['a.vox', bytes]])), ['a.vox'])).examples;
    return layersOf(
      size,
      cells.map((entry) => palette[entry].module),
    );
  };

  test('is read as it was written', async () => {
    const colours = { grey: '808080', red: 'ff0000', air: 'clear' };
    expect(await namesIn(vox)).toEqual(
      layersOf(
        world.size,
        names.map((name) => colours[name]),
      ),
    );
  });

  test('gives models of its own patches, on its own ground', async () => {
    const folder = folderWith({ 'a.vox': vox });
    await succeeds(folder, 'learn a.vox --patterns 2 --symmetry 1 --ground -o kit.json');
    await succeeds(folder, 'generate kit.json -o out.vox');
    const [own, made] = [await namesIn(vox), await namesIn(readFileSync(join(folder, 'out.vox')))];
    expect(new Set(patchesOf(made, [2, 2, 2]))).toEqual(new Set(patchesOf(own, [2, 2, 2])));
    expect(new Set(made[0].flat())).toEqual(new Set(['808080']));
  });

  test('is exported without the faces that are hidden', async () => {
    const [primitive] = (await unpackModels(await exportWorld(table, world, undefined)))
      .getRoot()
      .listMeshes()[0]
      .listPrimitives();
    // The floor's top and bottom, its rim, and the pillar's sides. The pillar's top makes up for the face that it covers.
    expect(primitive.getIndices().getCount() / 6).toBe(2 * 20 + 18 + 8);
  });
});
