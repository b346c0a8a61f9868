import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { keepOld } from '../src/constraints/keep-old.ts';
import { generate, solve, tableOf } from '../src/index.ts';
import { ORDERS } from '../src/model/index.ts';
import { brokenDemands, brokenIn, wrapOf } from './support/demands.ts';
import { hasSolution, placesOf } from './support/oracles.ts';
import { catwalks, roads, tableFrom } from './support/tables.ts';

const KITS = {
  flat: { table: roads, size: [21, 1, 18], rare: 'fountain', plain: 'grass' },
  tall: { table: catwalks, size: [12, 3, 11], rare: 'lantern', plain: 'air' },
};

const examples = ({ size, rare, plain }) => [
  { type: 'connected' },
  { type: 'connected', loops: false },
  {
    type: 'path',
    cells: [
      [1, 0, 1],
      [size[0] - 2, size[1] - 1, size[2] - 2],
      [1, 0, size[2] - 2],
    ],
  },
  { type: 'count', modules: [rare], min: 2, max: 4 },
  { type: 'separation', modules: [rare], distance: 6 },
  // A way that crosses a mirror between two cells is four cells long there, so 3 would forbid it.
  { type: 'run', modules: ['#road'], axis: 'x', max: size[0] % 2 === 0 ? 4 : 3 },
  { type: 'symmetry', axis: 'x' },
  { type: 'share', modules: ['#road'], target: 0.3 },
  { type: 'region', box: { at: [4, 0, 3], size: [3, 9, 3] }, allow: [plain] },
  { type: 'region', height: [0, 0], forbid: ['fork'] },
  { type: 'wrap', axes: ['x', 'z'] },
];

function solved(table, recipe, options) {
  const result = generate(table, recipe, options);
  expect(result.reason).toBeUndefined();
  expect(brokenIn(table, result.world)).toEqual([]);
  return result.world;
}

const placesWith = (world, test) =>
  placesOf(world.size).filter((_, cell) => test(world.palette[world.cells[cell]].module));
const isRoad = (module) => !['grass', 'house', 'fountain'].includes(module);

describe.each(Object.entries(KITS))('on a %s kit', (_, kit) => {
  const { table, size } = kit;

  test.each(examples(kit))('%j holds in every order', (spec) => {
    for (const order of ORDERS)
      for (let seed = 0; seed < 4; seed++) solved(table, { size, seed, order, constraints: [spec] });
  });

  test.each(examples(kit).filter(({ type }) => !['share', 'wrap'].includes(type)))(
    '%j fails the checker when it is not asked for',
    (spec) => {
      const worlds = [0, 1, 2].map((seed) => generate(table, { size, seed }).world);
      expect(worlds.flatMap((world) => brokenIn(table, { ...world, recipe: { size, constraints: [spec] } }))).toContain(
        spec.type,
      );
    },
  );

  test('random mixes hold, with pins and borders, and all are met', () => {
    const recipes = fc.record({
      seed: fc.nat(),
      order: fc.constantFrom(...ORDERS),
      constraints: fc.shuffledSubarray(examples(kit), { minLength: 2, maxLength: 5 }),
      pins: fc.constantFrom([], [{ at: [2, 0, 8], module: 'bend', turn: 1 }]),
      border: fc.constantFrom({}, { north: '0s', south: '0s', east: '0s', west: '0s' }),
      groundFirst: fc.boolean(),
      start: fc.constantFrom(undefined, undefined, 'middle', 'scattered'),
    });
    for (const recipe of fc.sample(recipes, { seed: 3, numRuns: 120 })) solved(table, { ...recipe, size });
  });
});

test('on tiny grids, impossible is said only when trying everything agrees', () => {
  const table = tableFrom({
    grass: { sides: '0s 0s 0s 0s', turns: [0] },
    straight: { sides: '1s 0s 1s 0s', turns: [0, 1], walkable: ['east', 'west'] },
    bend: { sides: '1s 1s 0s 0s', walkable: ['east', 'north'] },
  });
  const modules = fc.constantFrom(['grass'], ['straight'], ['bend']);
  const spec = fc.oneof(
    fc.record({ type: fc.constant('connected'), loops: fc.boolean() }),
    fc.record({ type: fc.constant('count'), modules, min: fc.nat(3), max: fc.integer({ min: 3, max: 6 }) }),
    fc.record({ type: fc.constant('separation'), modules, distance: fc.nat(4) }),
    fc.record({ type: fc.constant('run'), modules, axis: fc.constantFrom('x', 'z'), max: fc.nat(2) }),
    fc.record({ type: fc.constant('symmetry'), axis: fc.constantFrom('x', 'z') }),
    fc.record({ type: fc.constant('wrap'), axes: fc.subarray(['x', 'z']) }),
  );
  const side = fc.integer({ min: 1, max: 3 });
  const seen = { solved: 0, impossible: 0, 'gave-up': 0 };
  fc.assert(
    fc.property(fc.array(spec, { minLength: 2, maxLength: 4 }), side, side, fc.nat(), (constraints, x, z, seed) => {
      const recipe = { size: [x, 1, z], seed, constraints };
      const { status, world } = generate(table, recipe, { budget: 20_000 });
      if (world) expect(brokenIn(table, world)).toEqual([]);
      else
        expect(
          hasSolution(
            table.rules,
            recipe.size,
            (tiles) => brokenDemands(table, recipe, tiles).length === 0,
            wrapOf(recipe),
          ),
        ).toBe(false);
      seen[status]++;
    }),
    { seed: 4, numRuns: 400 },
  );
  expect(Math.min(seen.solved, seen.impossible)).toBeGreaterThan(50);
});

test('a connected road map with counted, separated fountains and 30% road comes out for 100 seeds of 100', () => {
  const constraints = [
    { type: 'connected' },
    { type: 'count', modules: ['fountain'], min: 2, max: 3 },
    { type: 'separation', modules: ['fountain'], distance: 6 },
    { type: 'share', modules: ['#road'], target: 0.3 },
  ];
  for (let seed = 0; seed < 100; seed++) {
    const world = solved(roads, { size: [64, 1, 64], seed, constraints });
    expect(Math.abs(placesWith(world, isRoad).length / 64 ** 2 - 0.3)).toBeLessThan(0.03);
  }
});

test.each([0.1, 0.5, 0.85])('a share of %d is met in each half of the map', (target) => {
  const world = solved(roads, { size: [100, 1, 100], constraints: [{ type: 'share', modules: ['#road'], target }] });
  const road = placesWith(world, isRoad);
  for (const half of [road.filter(([, , z]) => z < 50), road.filter(([, , z]) => z >= 50)])
    expect(Math.abs(half.length / 5000 - target)).toBeLessThan(0.04);
});

test('counted modules spread over the map, and are not used up where it starts', () => {
  const constraints = [{ type: 'count', modules: ['fountain'], max: 12 }];
  const rows = placesWith(
    solved(roads, { size: [90, 1, 90], order: 'scanline', constraints }),
    (module) => module === 'fountain',
  );
  expect(rows.filter(([, , z]) => z >= 45).length).toBeGreaterThanOrEqual(4);
});

test('a module that the weights would never bring is placed as often as its count asks', () => {
  const constraints = [{ type: 'count', modules: ['crossing'], min: 30 }];
  solved(roads, { size: [40, 1, 40], weights: { crossing: 1e-9 }, constraints });
});

test('regions lean on weights by radius, and by noise in large smooth patches', () => {
  const houses = (area) => {
    const constraints = [{ type: 'region', ...area, weights: { house: 1e9 } }];
    return placesWith(
      solved(roads, { size: [60, 1, 60], weights: { '#road': 0, house: 1e-6 }, constraints }),
      (module) => module === 'house',
    );
  };
  const disc = houses({ radius: [0, 0.5] });
  expect(disc.length).toBeCloseTo(Math.PI * 15 ** 2, -1.7);
  expect(disc.every(([x, , z]) => Math.hypot(x - 29.5, z - 29.5) <= 15)).toBe(true);

  const patches = houses({ noise: { scale: 12, min: 0.5, fade: 0.2 } });
  const keys = new Set(patches.map(String));
  expect(patches.length).toBeGreaterThan(400);
  expect(patches.filter(([x, y, z]) => keys.has(`${[x + 1, y, z]}`)).length / patches.length).toBeGreaterThan(0.8);
  expect(patches.some(([x, , z]) => x % 59 === 0 || z % 59 === 0)).toBe(false);
});

test("a program's own constraint goes through the same seam", () => {
  const noHouseNorthOfRoad = (board) => {
    const road = board.tiles((tile) => isRoad(roads.prototypes[tile].module));
    const notHouse = board.tiles((tile) => roads.prototypes[tile].module !== 'house');
    const clash = (cell) => {
      const south = board.neighbour(cell, 4);
      return south >= 0 && board.test(south, road) === 'yes' && !board.keep(cell, notHouse);
    };
    return {
      update: (changed) =>
        changed.find((cell) => clash(cell) || (board.neighbour(cell, 5) >= 0 && clash(board.neighbour(cell, 5)))),
    };
  };
  const clashes = (options) => {
    const world = solved(roads, { size: [30, 1, 30] }, options);
    const road = new Set(placesWith(world, isRoad).map(String));
    return placesWith(world, (module) => module === 'house').filter(([x, y, z]) => road.has(`${[x, y, z + 1]}`)).length;
  };
  expect(clashes()).toBeGreaterThan(0);
  expect(clashes({ constraints: [noHouseNorthOfRoad] })).toBe(0);
});

test.each([
  [
    'roads with no junction',
    {
      straight: { sides: '1s 0s 1s 0s', walkable: ['east', 'west'] },
      end: { sides: '1s 0s 0s 0s', walkable: ['east'] },
    },
  ],
  ['a walkable face that leads nowhere', { well: { sides: '0s 0s 0s 0s', walkable: ['north'] } }],
])('pieces that cannot be joined are solved away: %s', (_, modules) => {
  const table = tableFrom({ grass: { sides: '0s 0s 0s 0s', turns: [0] }, ...modules });
  for (const side of [8, 32, 96]) solved(table, { size: [side, 1, side], constraints: [{ type: 'connected' }] });
});

test('a pinned module of weight 0 has its mirror image', () => {
  const pins = [{ at: [4, 0, 1], module: 'statue' }];
  const world = solved(roads, { size: [6, 1, 3], pins, constraints: [{ type: 'symmetry', axis: 'x' }] });
  expect(placesWith(world, (module) => module === 'statue')).toEqual([
    [1, 0, 1],
    [4, 0, 1],
  ]);
});

test('a mirrored, connected map of many blocks takes little work', () => {
  const constraints = [{ type: 'symmetry', axis: 'z' }, { type: 'connected' }];
  for (const seed of [1, 2])
    expect(generate(roads, { size: [120, 1, 120], seed, constraints }, { budget: 100_000 }).status).toBe('solved');
});

test.each(['x', 'z'])('a chessboard cannot wrap round an odd length along %s, however large', (axis) => {
  const other = [[1], [0]];
  const chessboard = tableOf({ weights: [1, 1], allowed: { east: other, top: other, south: other } });
  const recipe = { size: [201, 1, 201], constraints: [{ type: 'wrap', axes: [axis] }] };
  expect(generate(chessboard, recipe, { budget: 100_000 }).status).toBe('impossible');
});

test('two keepers of old tiles keep them as well as one', () => {
  const all = [0, 1, 2].map(() => [0, 1, 2]);
  const rules = { weights: [1, 1, 1], allowed: { east: all, top: all, south: all } };
  const old = Int32Array.from({ length: 6 * 3 * 6 }, (_, cell) => cell % 2);
  expect([...solve({ rules, size: [6, 3, 6], constraints: [keepOld(old), keepOld(old)] }).cells]).toEqual([...old]);
});
