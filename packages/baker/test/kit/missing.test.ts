import { expect, test } from 'vitest';
import { generate } from '#solver3d';
import { bake, exportKit, exportWorld, filesOf, readKit, writeKit } from '../../src/index.ts';
import { expectValid, sceneOf, shapeOf } from '../support/inspect.ts';
import { bytesOf, type Contents, documentOf, glbOf, io, open, sockets } from '../support/models.ts';

const glb = await glbOf([{ name: 'Top', mesh: 1 }]);
const filesWith = (contents: Contents) =>
  filesOf(new Map(Object.entries(contents).map(([path, each]) => [path, bytesOf(each)])));

test('a kit whose models are gone, cut off or without a node can be opened, and saved as it was', async () => {
  const modules = {
    sound: { model: 'a.glb' },
    gone: { model: 'gone.glb', weight: 3 },
    cut: { model: 'a.glb', props: [{ model: 'cut.glb', chance: 1 }] },
    renamed: { model: 'a.glb', node: 'Old' },
  };
  const files = filesWith({ 'kit.json': { modules }, 'a.glb': glb, 'cut.glb': glb.subarray(0, -9) });
  await expect(readKit(files)).rejects.toThrow('the file gone.glb is missing');
  const { kit, models, missing } = await readKit(files, undefined, { keepMissing: true });
  expect(missing).toMatchObject([
    { module: 'gone', model: 'gone.glb', message: expect.stringContaining('gone.glb is missing') },
    { module: 'cut', model: 'cut.glb', message: expect.stringContaining('cut.glb: the file is cut off') },
    { module: 'renamed', model: 'a.glb', node: 'Old', message: expect.stringContaining('no node named "Old"') },
  ]);
  expect(JSON.parse(writeKit(kit)).modules).toEqual(modules);
  const table = bake(kit);
  const { world = expect.unreachable() } = generate(table, {
    size: [1, 1, 1],
    pins: [{ at: [0, 0, 0], module: 'gone' }],
  });
  await expectValid(await exportWorld(table, world, models));
});

test('so can the edits of a lone model that is gone', async () => {
  const files = filesWith({ 'a.kit.json': { modules: { Top: { model: 'a.glb', node: 'Top' } } } });
  expect((await readKit(files, 'a.glb', { keepMissing: true })).missing).toMatchObject([{ module: 'Top' }]);
});

test('a broken model among others may be left out', async () => {
  const files = filesWith({ 'a.glb': glb, 'cut.glb': glb.subarray(0, -9) });
  const { kit, warnings } = await readKit(files, undefined, { skipBroken: true });
  expect([Object.keys(kit.modules), warnings]).toEqual([
    ['a'],
    [expect.stringMatching(/^cut\.glb: .* cut off.* left out\.$/)],
  ]);
});

test('the same warning about many models is given once', async () => {
  const { json, resources } = await io.writeJSON(documentOf([{ mesh: 1 }]));
  const model = { ...json, extensionsUsed: ['VRM'] };
  expect((await open({ ...resources, 'a.gltf': model, 'b.gltf': model, 'c.gltf': model })).warnings).toEqual([
    'a.gltf and 2 more: Mortise does not know VRM, so exports leave that out.',
  ]);
});

test('an exported kit keeps its pieces, placed props and dressing', async () => {
  const lamp = { model: 'lamp.glb', offset: [0.2, 0, 0.1], rotation: 30 };
  const labels = Object.fromEntries(Object.keys(sockets()).map((key) => [key.replace('socket_', ''), '1s']));
  const house = {
    sockets: labels,
    pieces: [{ model: 'a.glb', scale: 2 }],
    props: [{ ...lamp, chance: 0.5 }],
    spots: [{ dressing: ['lamps'] }],
  };
  const original = await open({
    'a.glb': glb,
    'lamp.glb': await glbOf([{ mesh: 0.3, at: [0, 1, 0] }]),
    'kit.json': { modules: { house }, dressing: { lamps: { models: [{ ...lamp, weight: 2 }], spin: true } } },
  });
  const again = await open({ 'kit.glb': await exportKit(original.kit, original.models) });
  const shapes = [original, again].map(async ({ table, models }) => {
    const { world = expect.unreachable() } = generate(table, { size: [3, 1, 3] });
    return shapeOf(await sceneOf(await exportWorld(table, world, models)));
  });
  expect((await shapes[0]).length).toBeGreaterThan(9 * 8);
  expect(await shapes[1]).toEqual(await shapes[0]);
});
