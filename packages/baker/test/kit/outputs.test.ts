import { describe, expect, test } from 'vitest';
import { generate } from '#solver3d';
import { bake, exportKit, exportPng, exportTiled, exportWorld, packModels } from '../../src/index.ts';
import { unique } from '../image/pictures.ts';
import { type Contents, glbOf, open, sockets } from '../support/models.ts';

const wall = await glbOf([{ name: 'Wall', mesh: 1, extras: sockets() }]);
const rock = await glbOf([{ mesh: 2 }]);
const tiles = { 'a.png': unique(4, 4), 'b.png': unique(4, 4, 9) };
const rules = { rules: { 0: { up: [0], down: [0], left: [0], right: [0] } }, tileSize: 4 };

/** All that can be written of a kit and of a one-cell world of it, under names that could be mistaken for inputs. */
async function outputsOf(contents: Contents): Promise<Contents> {
  const { kit, models } = await open(contents);
  const table = bake(kit);
  const { world } = generate(table, { size: [1, 1, 1] });
  const tiled = table.tileSize && exportTiled(table, world, models, 'map.tileset.png');
  return {
    'table.json': table,
    'table.models.glb': await packModels(models),
    'world.json': world,
    'sheet.glb': await exportWorld(table, world, models),
    'out/world.glb': await exportWorld(table, world, models, { layout: 'merged' }),
    ...(tiled
      ? { 'level.png': exportPng(table, world, models), 'map.tmj': tiled.map, 'map.tileset.png': tiled.tileset }
      : { 'all.glb': await exportKit(kit, models) }),
  };
}

describe('what was written into a kit’s folder does not change the kit', () => {
  test.each<[string, Contents]>([
    ['models', { 'wall.glb': wall, 'rock.glb': rock }],
    ['loose images', tiles],
    ['loose images with settings', { ...tiles, 'kit.json': { cellSize: 2 } }],
    ['a lone sheet', { 'sheet.png': unique(8, 8), 'sheet.kit.json': { tileSize: 4 } }],
    ['sprite rules', { 'level.json': rules, 'sheet.png': unique(8, 8) }],
  ])('of %s', async (_, contents) => {
    const { kit, kitFile } = await open(contents);
    const after = await open({ ...contents, ...(await outputsOf(contents)) });
    expect([after.kit, after.kitFile, after.warnings]).toEqual([kit, kitFile, []]);
  });

  test('of a lone model with edits', async () => {
    const contents = { 'wall.glb': wall, 'wall.kit.json': { modules: { Wall: { weight: 7 } } } };
    const { 'all.glb': _, ...outputs } = await outputsOf(contents);
    expect((await open({ ...contents, ...outputs })).kit).toEqual((await open(contents)).kit);
  });
});

test('an exported kit counts beside models that it does not repeat, and an output when it is asked for', async () => {
  const outputs = await outputsOf({ 'wall.glb': wall });
  const namesOf = async (contents: Contents, entry?: string) => Object.keys((await open(contents, entry)).kit.modules);
  expect(await namesOf({ ...outputs, 'rock.glb': rock })).toEqual(['Wall', 'rock']);
  expect(await namesOf(outputs, 'out/world.glb')).toEqual(['world']);
});
