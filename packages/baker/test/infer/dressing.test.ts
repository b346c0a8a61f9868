import { expect, test } from 'vitest';
import { GRIDS, type GridName, placer, type Table, type World } from '#model';
import { generate } from '#solver3d';
import { bake, type Kit, type KitModule } from '../../src/index.ts';
import { all, kitOf } from '../support/kits.ts';

const SIZE: [number, number, number] = [12, 1, 12];

function dressed(dressing: Kit['dressing'], module: KitModule = {}, grid: GridName = 'box') {
  const sockets = all('0s', GRIDS[grid]);
  const table = bake(
    kitOf({ field: { model: 'field.glb', sockets, ...module }, pond: { sockets, weight: 0 } }, { grid, dressing }),
  );
  return { table, world: generate(table, { size: SIZE, seed: 3 }).world as World };
}

function piecesIn(table: Table, world: World) {
  const place = placer(table, world);
  return world.cells.map((entry, cell) => place(cell, entry)?.pieces.slice(1) ?? []);
}

const nearest = (values: number[]) => values.map((value) => Math.round(value * 100) + 0).join();

test('a piece lies where its own transform, its spot and its module put it', () => {
  const spots = [{ dressing: ['lamps'], offset: [0.25, 0.1, 0] as [number, number, number], rotation: 90, scale: 2 }];
  const { table, world } = dressed(
    { lamps: { models: [{ model: 'lamp.glb', offset: [0.1, 0, 0] }] } },
    { spots, turns: [1] },
  );
  const [[lamp]] = piecesIn(table, world);
  // A quarter turn takes east to north, and a second takes it to west.
  expect([nearest(lamp.position), lamp.angle, lamp.scale]).toEqual([nearest([0.3, 0.1, 0.25]), Math.PI, 2]);
});

test.each(['box', 'hex', 'triangle'] as const)('on the %s grid, each edge between two cells gets one fence', (grid) => {
  const { table, world } = dressed(
    { fences: { models: [{ model: 'fence.glb' }], on: { place: 'edges', sockets: ['0s'] } } },
    {},
    grid,
  );
  const places = piecesIn(table, world).flatMap((pieces) => pieces.map(({ position }) => nearest(position)));
  expect(new Set(places).size).toBe(places.length);
  for (const side of GRIDS[grid].sides) {
    const [x, , z] = GRIDS[grid].pointIn([5, 0, 5], GRIDS[grid].faceCentre(side));
    expect(places).toContain(nearest([x, 0, z]));
  }
});

test('noise gathers dressing into clusters, and the next name fills the spots between', () => {
  const trees = { models: [{ model: 'tree.glb' }], noise: { scale: 5, min: 0.5 } };
  const { table, world } = dressed(
    { trees, weeds: { models: [{ model: 'weed.glb' }] } },
    { spots: [{ dressing: ['trees', 'weeds'] }] },
  );
  const models = piecesIn(table, world).map((pieces) => pieces.map(({ model }) => model).join());
  expect(new Set(models)).toEqual(new Set(['tree.glb', 'weed.glb']));
  expect(models.filter((model, cell) => model === models[cell + 1]).length / models.length).toBeGreaterThan(0.7);
});

test('an edit changes the dressing of its own cells and of no others, and a seed changes it all', () => {
  const { table, world } = dressed({
    rocks: { models: [{ model: 'rock.glb' }], chance: 0.5, spin: true, on: { place: 'surface', modules: ['field'] } },
  });
  const before = piecesIn(table, world);
  const cell = before.findIndex(({ length }) => length > 0);
  const edited = {
    ...world,
    palette: [...world.palette, { module: 'pond', turn: 0 }],
    cells: world.cells.with(cell, world.palette.length),
  };
  expect(piecesIn(table, edited)).toEqual(before.with(cell, []));
  expect(piecesIn(table, { ...world, seed: 4 })).not.toEqual(before);
});

test("a mark's model is drawn in its cell", () => {
  const { table, world } = dressed({});
  const pieces = piecesIn(table, { ...world, marks: [{ kind: 'key', at: [2, 0, 1], model: 'field' }] });
  expect(pieces.flat()).toMatchObject([{ model: 'field.glb', position: [2.5, 0, 1.5] }]);
});
