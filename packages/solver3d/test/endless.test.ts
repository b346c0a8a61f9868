import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Endless } from '../src/endless/index.ts';
import { InputError } from '../src/index.ts';
import { expectSoundWindows } from './support/endless.ts';
import { passagesFor, terrainFor } from './support/grid-tables.ts';
import { indexOf, placesOf, tilesOfWorld } from './support/oracles.ts';
import { catwalks, roads, tableFrom } from './support/tables.ts';

const modulesOf = ({ palette, cells }) => cells.map((index) => palette[index].module);

test.each([
  ['flat', roads, 1],
  ['tall', catwalks, 3],
  ['hexagonal', passagesFor('hex'), 1],
  ['triangular', passagesFor('triangle'), 1],
])('windows of a %s kit agree and obey the rules, wherever they lie', (_, table, height) => {
  const far = fc.constantFrom(0, -40, 1e6, -(2 ** 30) + 100);
  fc.assert(
    fc.property(fc.nat(), far, far, (seed, x, z) => expectSoundWindows(table, { size: [1, height, 1], seed }, [x, z])),
    { seed: 1, numRuns: 6 },
  );
});

test('nothing repeats, at the period of the motif or of the blocks, and the seams are like anywhere else', () => {
  const { world } = new Endless(roads, { size: [480, 1, 480] }).window([0, 0]);
  const places = placesOf(world.size).filter(([x]) => x < 400);
  const at = (place) => world.cells[indexOf(world.size, place)];
  const part = (some, test) => some.filter(test).length / some.length;
  const likeness = (some, shift) => part(some, ([x, y, z]) => at([x, y, z]) === at([x + shift, y, z]));
  const seams = places.filter(([x, , z]) => x % 48 === 0 || z % 48 === 0);
  for (const shift of [8, 48])
    for (const some of [places, seams]) expect(likeness(some, shift)).toBeCloseTo(likeness(places, 37), 1.4);
  const isGrass = (place) => world.palette[at(place)].module === 'grass';
  expect(part(seams, isGrass)).toBeCloseTo(part(places, isGrass), 1.3);
});

test('a module with a side that meets nothing never appears, and side boundaries mean nothing', () => {
  const table = tableFrom({
    field: { sides: '0s 0s 0s 0s' },
    cliff: { sides: '? 0s 0s 0s', weight: 50 },
    well: { sides: '0s 0s 0s 0s' },
  });
  table.rules.boundary.west = [0];
  const { world } = new Endless(table, { size: [1, 1, 99] }).window([0, 0]);
  expect(new Set(modulesOf(world))).toEqual(new Set(['field', 'well']));
});

test("the kit's own borders, pins and whole-map constraints are left out, and anyone else's refused", () => {
  const own = {
    border: { north: '0s' },
    pins: [{ at: [1, 0, 1], module: 'statue' }],
    constraints: [{ type: 'connected' }],
  };
  const cells = (table, recipe) => new Endless(table, recipe).window([0, 0]).world.cells;
  expect(cells({ ...roads, recipe: own }, { ...own, seed: 3 })).toEqual(cells(roads, { seed: 3 }));
  for (const [key, value] of Object.entries(own))
    expect(() => new Endless(roads, { [key]: value })).toThrow(/An endless world has no sides/);
  expect(() => new Endless(roads).window([0.5, 0])).toThrow(InputError);
});

test('districts by noise run on across blocks', () => {
  const constraints = [{ type: 'region', noise: { scale: 30, min: 0.5 }, weights: { house: 1e12 } }];
  const { world } = new Endless(roads, {
    size: [200, 1, 200],
    weights: { '#road': 0, house: 1e-6 },
    constraints,
  }).window([-100, -100]);
  const houses = modulesOf(world).map((module) => module === 'house');
  expect(houses.filter(Boolean).length).toBeGreaterThan(8000);
  expect(houses.filter((isHouse, cell) => isHouse !== houses[cell + 1]).length).toBeLessThan(2000);
});

test.each(['box', 'hex', 'triangle'])('a shape runs on across blocks, on the %s grid', (name) => {
  const table = terrainFor(name, ['sea', 'land']);
  const box = { at: [30, 0, 30], size: [40, 2, 40] };
  const constraints = [
    { type: 'shape', material: 'sea' },
    { type: 'shape', material: 'land', box },
  ];
  const { world } = new Endless(table, { size: [60, 1, 60], constraints }).window([20, 20]);
  const tiles = tilesOfWorld(table, world);
  const wrong = placesOf(world.size).filter(([x, , z], cell) => {
    const inward = Math.min(x - 10, 49 - x, z - 10, 49 - z);
    const wanted = inward > 0 ? 'land' : 'sea';
    return Math.abs(inward) > 3 && table.prototypes[tiles[cell]].corners.some((material) => material !== wanted);
  });
  expect(wrong).toEqual([]);
});

test('a kit that cannot go on for ever says so', () => {
  const table = tableFrom({ left: { sides: '1 0s ? 0s', turns: [0] }, right: { sides: '? 0s 1f 0s', turns: [0] } });
  expect(new Endless(table, { size: [2, 1, 2] }).window([0, 0])).toMatchObject({
    status: 'impossible',
    reason: expect.stringContaining('cannot go on for ever'),
  });
});
