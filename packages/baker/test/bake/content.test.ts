import { describe, expect, test } from 'vitest';
import { cellPlace, GRIDS, placer, type Table, type World } from '#model';
import { generate } from '#solver3d';
import { bake } from '../../src/bake/bake.ts';
import { faultsOf } from '../../src/schema/faults.ts';
import type { DressingRule, Kit, Placed } from '../../src/schema/kit.ts';
import { parseKitJson } from '../../src/schema/kit-json.ts';
import { readTable } from '../../src/schema/read-table.ts';
import { writeKit } from '../../src/schema/write-kit.ts';
import { all, kitOf } from '../support/kits.ts';

function worldOf(table: Table, recipe = table.recipe): World {
  const result = generate(table, { ...recipe, size: [48, 1, 48], seed: 3 });
  if (result.status !== 'solved') throw new Error(result.reason);
  return result.world;
}

test('pieces, props, spots and dressing survive a save, and reach the table and its file', () => {
  const lamp: Placed = { model: 'lamp.glb', offset: [0.4, 0, 0], rotation: 90, scale: 2 };
  const kit = kitOf(
    { room: { sockets: all(), pieces: [lamp], props: [lamp], spots: [{ dressing: ['lights'] }], theme: 'night' } },
    { dressing: { lights: { models: [{ ...lamp, weight: 2 }], chance: 0.3, noise: { scale: 4 } } } },
  );
  expect(parseKitJson(new TextEncoder().encode(writeKit(kit)), 'kit.json')).toEqual(kit);
  const table = bake(kit);
  expect(table.prototypes).toMatchObject([
    { pieces: [lamp], props: [{ ...lamp, chance: 0.5 }], spots: [{ dressing: ['lights'] }], tags: ['night'] },
  ]);
  expect(table.dressing).toEqual(kit.dressing);
  expect(readTable(JSON.parse(JSON.stringify(table)))).toEqual(table);
});

test('dressing that names nothing is a fault', () => {
  const dressing: Kit['dressing'] = { trees: { models: [{}], on: { place: 'surface', modules: ['#gras'] } } };
  const kit = kitOf({ field: { tags: ['grass'], spots: [{ dressing: ['tree'] }] } }, { dressing });
  expect(faultsOf(kit).map(({ message }) => message)).toEqual([
    expect.stringContaining('Did you mean "trees"?'),
    expect.stringContaining('no model'),
    expect.stringContaining('Did you mean "#grass"?'),
  ]);
});

describe.each(Object.values(GRIDS))('dressing on the $name grid', (grid) => {
  const print = (point: number[]) => point.map((value) => Math.round(value * 1000) + 0).join();
  const wanted: Record<DressingRule['place'], number[][]> = {
    surface: [grid.centre([5, 0, 5])],
    edges: grid.sides.map((side) => grid.pointIn([5, 0, 5], grid.faceCentre(side))),
    corners: grid.floorOf([5, 0, 5]),
  };

  test.each(Object.entries(wanted))('fills each of a cell’s %s once, however many rules ask', (place, points) => {
    const rule = { models: [{ model: 'post.glb' }], on: { place, height: 0.25 } as DressingRule };
    const modules = {
      floor: { sockets: all('1s', grid), offset: [0.1, 0.2, 0.3], mirror: true },
    } satisfies Kit['modules'];
    const table = bake(kitOf(modules, { grid: grid.name, cellSize: [2, 1, 2], dressing: { posts: rule, more: rule } }));
    const palette = grid.turns.flatMap((turn) =>
      [false, true].map((mirrored) => ({ module: 'floor', turn, mirrored })),
    );
    const at = placer(table, { size: [11, 1, 11], seed: 1, palette });
    const filled = Array.from({ length: 121 }, (_, cell) => at(cell, cell % palette.length)?.pieces ?? [])
      .flat()
      .map(({ position }) => print(position));
    expect(new Set(filled).size).toBe(filled.length);
    expect(filled).toEqual(expect.arrayContaining(points.map(([x, , z]) => print([2 * x, 0.25, 2 * z]))));
  });
});

describe('themes', () => {
  const themed = (theme: string) => ({ sockets: all(), theme });
  const kit = kitOf({ lawn: themed('grass'), drift: themed('snow'), dune: themed('sand') });
  const namesIn = ({ cells, palette }: World) => cells.map((entry) => palette[entry].module);

  test('lie in regions, and each has some', () => {
    const world = worldOf(bake(kit));
    const names = namesIn(world);
    const alike = names.filter((name, cell) => cellPlace(world.size, cell)[0] === 0 || name === names[cell - 1]);
    expect(alike.length / names.length).toBeGreaterThan(0.8);
    for (const name in kit.modules)
      expect(names.filter((each) => each === name).length / names.length).toBeGreaterThan(0.15);
  });

  test('each get a preset', () => {
    const table = bake(kit);
    expect(new Set(namesIn(worldOf(table, table.presets?.snow)))).toEqual(new Set(['drift']));
  });

  test('leave alone a recipe that names one', () => {
    const recipe = { weights: { '#snow': 0 } };
    expect(bake({ ...kit, recipe }).recipe).toEqual(recipe);
  });
});
