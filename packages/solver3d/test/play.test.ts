import { describe, expect, test } from 'vitest';
import { generate } from '../src/index.ts';
import { Level } from '../src/level/index.ts';
import { GRID_NAMES } from '../src/model/index.ts';
import { brokenIn } from './support/demands.ts';
import { hallsFor, passagesFor } from './support/grid-tables.ts';
import { catwalks, roads, tableFrom } from './support/tables.ts';

function solvedForSeeds(table, recipe, count = 6) {
  return Array.from({ length: count }, (_, seed) => {
    const { world, reason } = generate(table, { ...recipe, seed });
    expect(reason, `seed ${seed}`).toBeUndefined();
    expect(brokenIn(table, world), `seed ${seed}`).toEqual([]);
    return world;
  });
}

const countOf = (world, module) => world.cells.filter((entry) => world.palette[entry].module === module).length;

describe.each(GRID_NAMES)('on a %s grid', (grid) => {
  const size = [18, 1, 14];
  const [passages, halls] = [passagesFor(grid), hallsFor(grid)];
  const cells = [
    [1, 0, 1],
    [15, 0, 3],
  ];

  test.each([
    ['a quest', { type: 'quest', minLength: 30, locks: 3 }],
    [
      'a quest with modules at its marks',
      { type: 'quest', locks: 2, modules: { goal: '#end', key: '#end', lock: '#way' } },
    ],
    ['a long path', { type: 'path', cells, minLength: 50 }],
    ['a path between two lengths', { type: 'path', cells, minLength: 24, maxLength: 28 }],
    ['a short path', { type: 'path', cells, maxLength: 19 }],
    ['a maze', { type: 'connected', loops: false }],
  ])('%s holds among passages and among halls, connected or not', (_, spec) => {
    for (const table of [passages, halls])
      for (const others of [[], [{ type: 'connected' }]])
        solvedForSeeds(table, { size, constraints: [...others, spec] }, 3);
  });

  test('a quest is built where the weights would bring no ways', () => {
    solvedForSeeds(passages, {
      size,
      weights: { '#rock': 1e6 },
      constraints: [{ type: 'quest', minLength: 40, locks: 2 }],
    });
  });

  test('a circuit is one loop of its least length', () => {
    solvedForSeeds(passages, { size, constraints: [{ type: 'circuit', minLength: 60 }] });
  });

  test('the checker fails a world that was not asked for them', () => {
    const { world } = generate(halls, { size });
    const constraints = [{ type: 'quest' }, { type: 'circuit', minLength: 4 }, { type: 'path', cells, minLength: 200 }];
    expect(brokenIn(halls, { ...world, recipe: { size, constraints } })).toEqual(['quest', 'circuit', 'path']);
  });
});

test('a quest and a long path climb where the kit has stairs', () => {
  const size = [12, 3, 11];
  solvedForSeeds(catwalks, { size, constraints: [{ type: 'connected' }, { type: 'quest', minLength: 40, locks: 3 }] });
  solvedForSeeds(catwalks, {
    size,
    constraints: [
      {
        type: 'path',
        cells: [
          [1, 0, 1],
          [9, 2, 9],
        ],
        minLength: 50,
      },
    ],
  });
});

test('the checker catches a key behind its lock, and a lock that can be walked round', () => {
  const [world] = solvedForSeeds(
    roads,
    { size: [20, 1, 20], constraints: [{ type: 'connected' }, { type: 'quest', locks: 2 }] },
    1,
  );
  const swapped = (a, b) =>
    world.marks.map((mark) =>
      mark.kind === a && mark.id === 0
        ? { ...mark, kind: b }
        : mark.kind === b && mark.id === 0
          ? { ...mark, kind: a }
          : mark,
    );
  expect(brokenIn(roads, { ...world, marks: swapped('key', 'lock') })).toEqual(['quest']);
  expect(
    brokenIn(roads, {
      ...world,
      marks: world.marks.map((mark) => (mark.kind === 'key' ? { ...mark, id: 1 - mark.id } : mark)),
    }),
  ).toEqual(['quest']);
});

const way = (sides, walkable, weight) => ({ sides, walkable, weight });
const field = tableFrom({
  grass: { sides: '0s 0s 0s 0s', turns: [0], weight: 4 },
  straight: way('1s 0s 1s 0s', ['east', 'west'], 2),
  bend: way('1s 1s 0s 0s', ['east', 'north'], 1),
  spawn: way('1s 0s 0s 0s', ['east'], 0),
  base: way('1s 0s 0s 0s', ['east'], 0),
});

test('one winding way joins two modules of weight 0, each of which stands once', () => {
  const constraints = [{ type: 'path', cells: ['spawn', 'base'], minLength: 60 }];
  solvedForSeeds(field, { size: [16, 1, 12], closedEdges: true, pruneSmallerRegions: true, constraints }, 20);
});

test('a module of weight 0 stands at its mark and nowhere else, and a model is named there', () => {
  const constraints = [
    { type: 'quest', minLength: 20, modules: { start: 'spawn', goal: 'base' }, models: { goal: 'grass' } },
  ];
  for (const world of solvedForSeeds(field, { size: [14, 1, 14], constraints })) {
    expect([countOf(world, 'spawn'), countOf(world, 'base')]).toEqual([1, 1]);
    expect(world.marks.map(({ model }) => model)).toEqual([undefined, 'grass']);
  }
});

test.each([
  ['impossible', { type: 'quest', minLength: 40 }],
  ['gave-up', { type: 'quest', minLength: 33, locks: 2 }],
  ['impossible', { type: 'circuit', minLength: 40 }],
])('a map that is too small is called so, with a size that has room: %s %j', (status, spec) => {
  const recipe = { size: [6, 1, 6], constraints: [spec] };
  const result = generate(roads, recipe, { budget: 20_000 });
  expect([result.status, result.causes[0].constraint]).toEqual([status, spec]);
  expect(result.reason).toContain('The map of 6x1x6 is too small');
  expect(generate(roads, { ...recipe, size: result.size }).status).toBe('solved');
});

test('ends that lie further apart than a path may be long are impossible', () => {
  const constraints = [{ type: 'path', cells: ['0,0,0', '9,0,9'], maxLength: 17 }];
  expect(generate(roads, { size: [10, 1, 10], constraints }).status).toBe('impossible');
});

test.each([
  [{ type: 'connected' }, { type: 'quest', minLength: 30, locks: 3 }],
  [{ type: 'circuit', minLength: 50 }],
  [{ type: 'connected', loops: false }],
])('%j holds on organic ground', (...constraints) => {
  for (let seed = 0; seed < 3; seed++) {
    const { world } = generate(roads, { size: [14, 1, 14], seed, plan: 'organic', constraints });
    const level = new Level(roads, world);
    const { cells, route, chokePoints } = level;
    const steps = cells.flatMap((at) => level.neighbours(at)).length / 2;
    expect(level.distances(cells[0]).filter((distance) => distance >= 0)).toHaveLength(cells.length);
    if (world.marks) {
      expect(level.distance(route[0], route.at(-1))).toBeGreaterThanOrEqual(30);
      for (const { at } of world.marks.filter(({ kind }) => kind === 'lock'))
        expect(level.way(route[0], route.at(-1), { without: [at] })).toBeUndefined();
    } else if (constraints[0].type === 'circuit')
      expect([steps, chokePoints, steps >= 50]).toEqual([cells.length, [], true]);
    else expect(steps).toBe(cells.length - 1);
  }
});
