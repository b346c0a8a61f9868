import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { hasShared, sharedPath } from '../../../../test/shared.ts';
import { folderWith, mortise } from '../support/cli.ts';
import { expectValid, sceneOf, shapeOf } from '../support/inspect.ts';
import { glbOf, sockets } from '../support/models.ts';

const kit = await glbOf([
  { name: 'Wall', mesh: 1, extras: sockets() },
  { name: 'Air', extras: sockets() },
]);
const read = (folder: string, file: string) => readFileSync(join(folder, file));
const readJson = (folder: string, file: string) => JSON.parse(read(folder, file).toString());

test('prints its version and its help', async () => {
  const [version, help] = [await mortise('.', '--version'), await mortise('.', '--help')];
  expect(version).toMatchObject({ status: 0, stdout: expect.stringMatching(/^\d+\.\d+\.\d+\n$/) });
  for (const command of ['bake', 'generate', 'export', 'studio']) expect(help.stdout).toContain(`  ${command} `);
});

test('a kit, its zip, its table and a saved world all give the same model', async () => {
  const folder = folderWith({ 'My kit/Wall é.GLB': kit, 'kit.zip': zipSync({ 'top/Wall é.GLB': kit }) });
  const recipe = ['--size', '3X2X3', '--seed', '-5'];
  for (const words of [
    ['bake', 'My kit', '-o', 'table.json'],
    ['generate', 'table.json', ...recipe, '-o', 'world.json'],
    ['export', 'table.json', 'world.json', '-o', 'My kit/saved.glb'],
    ['generate', 'My kit', ...recipe, '-o', 'folder.glb'],
    ['bake', 'My kit', '-o', 'small.json.gz'],
    ['generate', 'small.json.gz', ...recipe, '-o', 'small.glb'],
    ['generate', 'kit.zip', ...recipe, '-o', 'zip.GLB'],
  ])
    expect(await mortise(folder, ...words)).toMatchObject({ status: 0, stdout: '' });
  expect(readJson(folder, 'table.json').models).toBe('table.models.glb');
  expect(readJson(folder, 'world.json')).toMatchObject({ size: [3, 2, 3], seed: -5 });
  await expectValid(read(folder, 'folder.glb'));
  for (const other of ['My kit/saved.glb', 'zip.GLB', 'small.glb'])
    expect(read(folder, other)).toEqual(read(folder, 'folder.glb'));
});

test('writes a bundled kit’s world as a compressed .gltf', async () => {
  const folder = folderWith();
  expect((await mortise(folder, 'generate', 'town', '--size', '8x6x8', '--draco', '-o', 'town.gltf')).status).toBe(0);
  expect(readJson(folder, 'town.gltf').extensionsRequired).toContain('KHR_draco_mesh_compression');
  await expectValid(read(folder, 'town.gltf'));
});

test('reads glTF 1.0, from within the kit’s folder only', async () => {
  const [gltf, bin] = ['wall.gltf', 'wall.bin'].map((name) =>
    readFileSync(new URL(`../fixtures/gltf-1/${name}`, import.meta.url)),
  );
  const folder = folderWith({
    'wall.gltf': gltf,
    'wall.bin': bin,
    'inner/wall.gltf': gltf.toString().replace('wall.bin', '../wall.bin'),
  });
  expect(
    await mortise(folder, 'generate', 'wall.gltf', '--size', '1x1x1', '--pin', '0,0,0=Wall:0', '-o', 'a.glb'),
  ).toMatchObject({ status: 0 });
  await expectValid(read(folder, 'a.glb'));
  expect(shapeOf(await sceneOf(read(folder, 'a.glb')))).toEqual(['1,0,1', '1,1,1', '2,0,1']);
  expect(await mortise(folder, 'bake', 'inner', '-o', 't.json')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("leaves the kit's folder"),
  });
});

describe('a failed run says why in a line or two, and changes nothing', () => {
  const rules = { weights: [1], allowed: { east: [[]], top: [[]], south: [[]] } };
  test.each<[string, number, RegExp]>([
    ['generate rules.json --size 2x1x1 -o old.json', 1, /rules\.json: a 2x1x1 world .* is impossible/],
    ['generate roofless.json --size 2x1x2 -o old.json', 1, /"a" lacks the roof flag/],
    ['generate rules.json -o old.glb', 2, /rules\.json names no models/],
    ['generate nowhere -o old.glb', 2, /nowhere: there is no such file or folder. The bundled kits are: .*town/],
    ['generate cut.glb -o old.glb', 2, /cut\.glb: the file is cut off/],
    ['bake bad.glb -o old.json', 2, /bad\.glb, module "A\\x1b\[2J", east face/],
    ['bake kit.glb -o old.glb', 2, /old\.glb: a table is a \.json file/],
    ['bake linked -o old.json', 2, /kit\.glb leads out of the kit's folder/],
    ['generate kit.glb --size 0x1x1 -o old.glb', 2, /size/],
    ['generate kit.glb --size 99999x9x99999 -o old.glb', 2, /limit/],
    ['generate kit.glb --instanced --draco -o old.glb', 2, /--instanced cannot go with --draco/],
    ['generate kit.glb --merged -o old.json', 2, /--merged needs a \.glb/],
    ['generate kit.glb -o old.obj', 2, /old\.obj: .* must end in/],
    ['generate kit.glb -o kit.glb', 2, /kit\.glb is one of the files being read/],
    ['generate kit.glb -o gone/a.glb', 2, /gone\/a\.glb cannot be written: there is no such file or folder/],
    ['generate town --size 128x8x128 --time-limit 0.001 -o old.json', 1, /gave up .*time limit/],
    ['generate kit.glb --time-limit soon -o old.json', 2, /--time-limit.* seconds above 0/],
    ['generate kit.glb', 2, /required option '-o/],
  ])('mortise %s', async (line, status, message) => {
    const bad = await glbOf([{ name: 'A\x1b[2J', extras: { socket_east: 'x' } }]);
    const folder = folderWith({
      'kit.glb': kit,
      'cut.glb': kit.slice(0, -9),
      'bad.glb': bad,
      'rules.json': rules,
      'roofless.json': { modules: { a: { sockets: { north: '1s', south: '1s' }, flags: 'grounded' } } },
      'old.glb': '',
      'old.json': '',
      'linked/.keep': '',
    });
    symlinkSync('../kit.glb', join(folder, 'linked/kit.glb'));
    const snapshot = () => readdirSync(folder).map((name) => [name, name.includes('.') && read(folder, name)]);
    const before = snapshot();
    const result = await mortise(folder, ...line.split(' '));
    expect(result).toMatchObject({ status, stdout: '', stderr: expect.stringMatching(message) });
    expect(result.stderr).not.toMatch(/^\s+at |Unexpected error/m);
    expect(snapshot()).toEqual(before);
  });
});

describe.skipIf(!hasShared)('on real files', () => {
  test('the city at 32x6x32 is a valid GLB', async () => {
    const folder = folderWith();
    expect(
      (
        await mortise(
          folder,
          'generate',
          sharedPath('kits/marian-city/city.glb'),
          '--size',
          '32x6x32',
          '-o',
          'city.glb',
        )
      ).status,
    ).toBe(0);
    await expectValid(read(folder, 'city.glb'));
    expect((await sceneOf(read(folder, 'city.glb'))).listChildren().length).toBeGreaterThan(2000);
  });

  test('2D rules get a size that suits them', async () => {
    const folder = folderWith();
    expect((await mortise(folder, 'generate', sharedPath('rules/gumin-knots.json'), '-o', 'a.json')).status).toBe(0);
    expect(readJson(folder, 'a.json').size[1]).toBe(1);
  });
});
