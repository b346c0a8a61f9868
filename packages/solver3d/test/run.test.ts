import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generate, InputError, Run, readRecipe, tableHash, tableOf } from '../src/index.ts';
import { ORDERS } from '../src/model/index.ts';
import { brokenIn } from './support/demands.ts';
import { indexOf, placesOf } from './support/oracles.ts';
import { catwalks, roads } from './support/tables.ts';

const shown = ({ palette, cells }) => cells.map((index) => palette[index]);
const countOf = (world, name) => shown(world).filter(({ module }) => module === name).length;

/** The roads, with the four turns of a house as one prototype. */
const merged = (() => {
  const first = roads.prototypes.findIndex(({ module }) => module === 'house');
  const isSpare = (tile) => roads.prototypes[tile].module === 'house' && tile !== first;
  return {
    ...roads,
    blank: 'grass',
    prototypes: roads.prototypes.map((prototype, tile) =>
      tile === first
        ? { ...prototype, turns: [0, 1, 2, 3] }
        : isSpare(tile)
          ? { ...prototype, module: 'spare' }
          : prototype,
    ),
    rules: { ...roads.rules, weights: roads.rules.weights.map((weight, tile) => (isSpare(tile) ? 0 : weight)) },
  };
})();

/** The cells that the order itself chose, in turn. */
function choices(table, recipe, steps) {
  const run = new Run(table, recipe);
  const places = placesOf(recipe.size);
  const chosen = [];
  while (chosen.length < steps && run.advance(1) === 'running') chosen.push(places[run.frame().last]);
  return chosen;
}

test('stepped, streamed and instant runs give one world, and their frames add up to it', () => {
  const recipes = fc.record({
    seed: fc.integer(),
    order: fc.constantFrom(...ORDERS),
    constraints: fc.constantFrom([], [{ type: 'connected' }]),
    pruneSmallerRegions: fc.boolean(),
    randomness: fc.constantFrom(0, 0.3),
  });
  fc.assert(
    fc.property(recipes, fc.constantFrom(1, 7, 100), (partial, pace) => {
      const recipe = { ...partial, size: [13, 1, 11] };
      const run = new Run(merged, recipe);
      const picture = [];
      for (let status = 'running'; status === 'running'; ) {
        status = run.advance(pace);
        const { cells, values, decided } = run.frame();
        for (const [index, cell] of cells.entries()) picture[cell] = run.palette[values[index]];
        expect(picture.filter(Boolean).length).toBe(decided);
      }
      const { world } = generate(merged, recipe);
      expect(run.result().world).toEqual(world);
      expect(picture).toEqual(shown(world));
      expect(run.progress).toBe(1);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('pins and borders hold, a pinned turn is shown as given, and weight 0 stands only where pinned', () => {
  const pins = [0, 1, 2, 3].map((turn) => ({ at: [2 * turn + 1, 0, 3], module: 'house', turn }));
  pins.push({ at: [5, 0, 8], module: 'statue', turn: 2 });
  const { world } = generate(merged, { size: [12, 1, 12], pins, border: { north: '1s', west: '0s' } });
  expect(brokenIn(merged, world)).toEqual([]);
  for (const { at, module, turn } of pins) expect(shown(world)[indexOf(world.size, at)]).toEqual({ module, turn });
  expect(countOf(world, 'statue')).toBe(1);
});

test('the seed spreads a merged prototype over its turns', () => {
  const houses = shown(generate(merged, { size: [300, 1, 300] }).world).filter(({ module }) => module === 'house');
  for (const turn of [0, 1, 2, 3])
    expect(houses.filter((house) => house.turn === turn).length / houses.length).toBeCloseTo(0.25, 1.4);
});

test('ignoreWeights evens the modules out, and weights scale them', () => {
  const ratio = (recipe) => {
    const { world } = generate(roads, { size: [150, 1, 150], ...recipe });
    expect(countOf(world, 'statue')).toBe(0);
    return countOf(world, 'house') / countOf(world, 'grass');
  };
  expect(ratio({})).toBeCloseTo(0.5, 1);
  expect(ratio({ ignoreWeights: true })).toBeCloseTo(1, 0.5);
  expect(ratio({ weights: { house: 0.2 } })).toBeCloseTo(0.1, 1);
});

test.each(ORDERS)('groundFirst finishes the bottom layer first, in %s order', (order) => {
  const layers = (groundFirst) =>
    choices(catwalks, { size: [9, 3, 9], order, groundFirst }, 999).map(([, y]) => Math.min(y, 1));
  expect(layers(true)).toEqual(layers(true).toSorted());
  expect(layers(false)).not.toEqual(layers(false).toSorted());
});

test.each(['entropy', 'count'])('a small grid grows from its most constrained cell, in %s order', (order) => {
  const pins = [{ at: [20, 0, 11], module: 'crossing', turn: 0 }];
  const distances = choices(roads, { size: [30, 1, 30], order, pins }, 12).map(
    ([x, , z]) => Math.abs(x - 20) + Math.abs(z - 11),
  );
  expect(distances[0]).toBe(1);
  expect(Math.max(...distances)).toBeLessThanOrEqual(12);
});

test('start and randomness say where cells are decided', () => {
  const size = [101, 1, 101];
  const spread = (recipe) =>
    Math.max(...choices(roads, { size, ...recipe }, 40).map(([x, , z]) => Math.hypot(x - 50, z - 50)));
  expect(choices(roads, { size, start: 'middle' }, 1)).toEqual([[50, 0, 50]]);
  expect(spread({ start: 'middle' })).toBeLessThan(20);
  expect(spread({ start: 'middle', randomness: 1 })).toBeGreaterThan(40);
  expect(new Set([1, 2, 3].map((seed) => `${choices(roads, { size, seed, start: 'random' }, 1)}`)).size).toBe(3);
  const [a, b] = choices(roads, { size, start: 'scattered' }, 2);
  expect(Math.hypot(a[0] - b[0], a[2] - b[2])).toBeGreaterThan(2);
});

test.each(ORDERS)('cells picked wholly at random take about a step each, in %s order', (order) => {
  expect(new Run(roads, { size: [40, 1, 40], order, randomness: 1, start: 'scattered' }).advance(3200)).toBe('solved');
});

test('closedEdges lets no road leave the map, and pruning leaves the largest network alone', () => {
  const recipe = { size: [30, 1, 30], closedEdges: true };
  const full = generate(merged, recipe).world;
  const pruned = generate(merged, { ...recipe, pruneSmallerRegions: true }).world;
  const demands = {
    size: recipe.size,
    border: { north: '0s', south: '0s', east: '0s', west: '0s' },
    constraints: [{ type: 'connected' }],
  };
  expect(brokenIn(merged, { ...full, recipe: demands })).toEqual(['connected']);
  expect(brokenIn(merged, { ...pruned, recipe: demands })).toEqual([]);
  expect(countOf(pruned, 'straight')).toBeGreaterThan(countOf(full, 'straight') / 4);
});

test('a world from bare rules names its modules by tile number, and a changed table changes the hash', () => {
  const { world } = generate(tableOf(roads.rules));
  expect(world.size).toEqual([25, 1, 25]);
  expect(world.palette.map(({ module }) => module)).toContain('0');
  expect(tableHash(JSON.parse(JSON.stringify(tableOf(roads.rules))))).toBe(world.tableHash);
  expect(new Set([roads, merged, catwalks].map(tableHash)).size).toBe(3);
});

test('a recipe as people type it reads as a clean one', () => {
  const typed = {
    size: '32X6X32',
    seed: ' 7',
    order: 'Count ',
    border: { north: ' 2S', east: 3 },
    groundFirst: 'TRUE',
    pins: null,
  };
  expect(readRecipe(typed)).toEqual({
    size: [32, 6, 32],
    seed: 7,
    order: 'count',
    border: { north: '2s', east: '3' },
    groundFirst: true,
  });
});

test.each([
  [{ sede: 1 }, 'recipe has no key "sede". Did you mean "seed"?'],
  [JSON.parse('{"__proto__":1}'), 'has no key "__proto__"'],
  [{ size: [4, 0, 4] }, 'recipe.size[1] must be a whole number of at least 1, not 0.'],
  [{ pins: [{ at: [0, 0, 0], module: 'huose' }] }, 'no module "huose". Did you mean "house"?'],
  [{ pins: [{ at: [0, 1, 0], module: 'house' }] }, 'The pin of "house" at 0, 1, 0 lies outside the grid of 25x1x25.'],
  [{ pins: [{ at: [0, 0, 0], module: 'grass', turn: 1 }] }, '"grass" cannot be pinned in turn 1: its turns are 0'],
  [{ border: { north: '5s' } }, 'Nothing in the kit meets the north border "5s"'],
  [{ border: { nort: '0s' } }, 'Did you mean "north"?'],
  [{ constraints: [{ type: 'conected' }] }, 'Did you mean "connected"?'],
  [{ constraints: [{ type: 'count', modules: ['#raod'] }] }, 'no tag "#raod". Did you mean "#road"?'],
  [
    { constraints: [{ type: 'share', modules: ['#road'], target: 30 }] },
    'target must be a number from 0 to 1, not 30.',
  ],
  [
    { constraints: [{ type: 'separation', modules: ['house'] }] },
    'distance must be a whole number of at least 0, not missing.',
  ],
  [{ pins: [0, 1].map((turn) => ({ at: [0, 0, 0], module: 'house', turn })) }, 'pinned in two turns'],
  [{ constraints: [{ type: 'count', modules: ['house'], min: 3, max: 2 }] }, 'at least 3 and at most 2'],
])('%j is refused', (recipe, message) => {
  expect(() => generate(roads, recipe)).toThrow(InputError);
  expect(() => generate(roads, recipe)).toThrow(message);
});

test('any JSON in any place of a recipe gives a right world, a reason or a clear error', () => {
  const value = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.nat(4),
    fc.constantFrom('house', '#road', 'x', '0s', [1, 0, 1], ['end']),
  );
  const keys = (...names) => fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 3 });
  const type = fc.constantFrom(
    'connected',
    'path',
    'count',
    'separation',
    'run',
    'symmetry',
    'share',
    'wrap',
    'region',
  );
  const spec = fc.tuple(
    type,
    keys('modules', 'min', 'max', 'axis', 'axes', 'cells', 'box', 'noise', 'height', 'distance', 'forbid'),
  );
  const recipes = fc.oneof(
    keys('seed', 'order', 'border', 'pins', 'constraints', 'weights', 'start', 'randomness'),
    spec.map(([type, rest]) => ({ constraints: [{ ...rest, type }] })),
    keys('at', 'module', 'turn', 'part').map((pin) => ({ pins: [pin] })),
  );
  fc.assert(
    fc.property(recipes, (recipe) => {
      let world = null;
      try {
        ({ world } = generate(roads, { ...recipe, size: [3, 1, 3] }, { budget: 10_000 }));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
      if (world) expect(brokenIn(roads, world)).toEqual([]);
    }),
    { seed: 2, numRuns: 2000 },
  );
});

test('pruning spares a region that holds a pin', () => {
  const pins = [0, 2].map((turn, x) => ({ at: [x, 0, 0], module: 'end', turn }));
  const { world } = generate(merged, { size: [20, 1, 20], pins, pruneSmallerRegions: true });
  expect(brokenIn(merged, world)).toEqual([]);
});

test('a turn pinned in the far half of a mirrored world shows in the near half too', () => {
  const recipe = {
    size: [4, 1, 1],
    pins: [{ at: [3, 0, 0], module: 'house', turn: 1 }],
    constraints: [{ type: 'symmetry', axis: 'x' }],
  };
  for (const seed of [0, 1, 2])
    expect(shown(generate(merged, { ...recipe, seed, weights: { spare: 0 } }).world)[0]).toEqual({
      module: 'house',
      turn: 3,
    });
});

test('with no size anywhere, the height is one that the rules can fill', () => {
  const storeys = {
    weights: [1, 1],
    allowed: { east: [[0], [1]], top: [[1], []], south: [[0], [1]] },
    boundary: { bottom: [0], top: [1] },
  };
  expect(generate(tableOf(storeys)).world.size).toEqual([16, 2, 16]);
});

test('a table of another version is refused', () => {
  expect(() => generate({ ...roads, version: 2 })).toThrow('table.version');
});

test('a pinned module of weight 0 finds room for its other part on a plan', () => {
  const every = [0, 1, 2];
  const table = tableOf({
    weights: [1, 0, 0],
    allowed: { east: [every, every, every], top: [[], [], []], south: [[0, 1], [2], [0, 1]] },
  });
  const hall = (z) => ({ module: 'hall', turns: [0], size: [1, 1, 2], part: [0, 0, z] });
  table.prototypes = [{ module: 'lawn', turns: [0, 1, 2, 3] }, hall(0), hall(1)];
  const points = Array.from({ length: 36 }, (_, point) => [point % 6, 0, Math.floor(point / 6)]);
  const quads = [...points.keys()].filter((at) => at % 6 < 5 && at < 30).map((at) => [at, at + 1, at + 7, at + 6]);
  const { world } = generate(table, {
    size: [5, 1, 5],
    plan: { points, quads },
    pins: [{ at: [12, 0, 0], module: 'hall' }],
  });
  expect([...world.cells.keys()].filter((cell) => world.palette[world.cells[cell]].module === 'hall')).toEqual([
    12, 17,
  ]);
});
