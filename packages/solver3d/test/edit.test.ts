import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brush, choicesAt, reroll } from '../src/edit/index.ts';
import { generate } from '../src/index.ts';
import { brokenIn, brokenPlaces, indexOf, placesOf, tilesOfWorld } from './support/oracles.ts';
import { catwalks, roads } from './support/tables.ts';

const entryAt = (world, at) => world.palette[world.cells[indexOf(world.size, at)]];
const changes = (a, b) =>
  placesOf(a.size).filter((at) => JSON.stringify(entryAt(a, at)) !== JSON.stringify(entryAt(b, at)));
const isIn = ({ at, size }, place) => place.every((value, axis) => value >= at[axis] && value < at[axis] + size[axis]);
const border = { north: '0s', south: '0s', east: '0s', west: '0s' };

describe.each([
  ['flat', roads, [24, 1, 24], 'grass'],
  ['tall', catwalks, [16, 3, 16], 'air'],
])('on a %s kit', (_, table, size, plain) => {
  const place = fc.tuple(
    fc.integer({ min: 1, max: size[0] - 4 }),
    fc.nat(size[1] - 1),
    fc.integer({ min: 1, max: size[2] - 2 }),
  );

  test.each([
    ['no constraints', [], 4],
    ['connected', [{ type: 'connected' }], 16],
  ])('a brush paints its cells, keeps the rules and changes little, with %s', (_, constraints, usualMost) => {
    const extras = [];
    fc.assert(
      fc.property(fc.nat(), place, fc.constantFrom(plain, '#road', 'fork'), (seed, [x, y, z], module) => {
        const { world } = generate(table, { size, seed, border, constraints });
        const untouched = structuredClone(world);
        const cells = [0, 1, 2].map((step) => [x + step, y, z]);
        const painted = brush(table, world, { module, cells }).world;
        const recipe = { ...painted.recipe, pins: cells.map((at) => ({ at, module })) };
        expect(brokenIn(table, { ...painted, recipe })).toEqual([]);
        expect(world).toEqual(untouched);
        expect(changes(painted, brush(table, painted, { module, cells }).world)).toEqual([]);
        extras.push(changes(world, painted).length - cells.length);
      }),
      { seed: 1, numRuns: 60 },
    );
    expect(extras.toSorted((a, b) => a - b)[extras.length >> 1]).toBeLessThanOrEqual(usualMost);
  });

  test('a re-roll changes only its box, and a lock only the rest', () => {
    fc.assert(
      fc.property(fc.nat(), place, fc.boolean(), (seed, [x, , z], lock) => {
        const { world } = generate(table, { size, seed, border, constraints: [{ type: 'connected' }] });
        const box = { at: [x >> 1, 0, z >> 1], size: [8, 9, 8] };
        const rolled = reroll(table, world, { box, lock }).world;
        expect(brokenIn(table, rolled)).toEqual([]);
        expect(new Set(changes(world, rolled).map((at) => isIn(box, at)))).toEqual(new Set([!lock]));
      }),
      { seed: 2, numRuns: 30 },
    );
  });
});

test('a pinned stroke survives saving, re-rolls and later strokes, until it is painted over', () => {
  const at = [5, 0, 5];
  const pinned = brush(roads, generate(roads, { size: [12, 1, 12] }).world, {
    module: 'statue',
    turn: 3,
    cells: [at],
    pin: true,
  }).world;
  const reopened = JSON.parse(JSON.stringify(pinned));
  const rolled = reroll(roads, reopened, { box: { at: [0, 0, 0], size: [12, 1, 12] } }).world;
  const beside = brush(roads, rolled, { module: '#road', cells: [[6, 0, 5]] }).world;
  expect(entryAt(beside, at)).toEqual({ module: 'statue', turn: 3 });
  expect(brush(roads, beside, { module: 'crossing', cells: [[6, 0, 5]] }).causes).toHaveLength(2);
  expect(brush(roads, beside, { module: 'grass', cells: [at] }).world.recipe.pins).toEqual([]);
});

test('a stroke leaves out cells where it can never stand, and explains itself if that is all of them', () => {
  const { world } = generate(roads, { size: [12, 1, 12], border });
  expect(
    entryAt(
      brush(roads, world, {
        module: 'crossing',
        cells: [
          [0, 0, 4],
          [1, 0, 4],
        ],
      }).world,
      [1, 0, 4],
    ).module,
  ).toBe('crossing');
  expect(brush(roads, world, { module: 'crossing', cells: [[0, 0, 4]] }).reason).toContain('the west border 0s');
});

test('a stroke past a count takes one away elsewhere', () => {
  const { world } = generate(roads, {
    size: [30, 1, 30],
    constraints: [{ type: 'count', modules: ['fountain'], min: 2, max: 2 }],
  });
  const at = placesOf(world.size).find((place) => entryAt(world, place).module === 'grass');
  const painted = brush(roads, world, { module: 'fountain', cells: [at] }).world;
  expect(brokenIn(roads, painted)).toEqual([]);
  expect(changes(world, painted)).toHaveLength(2);
});

test('a world that was broken by hand comes back whole from any edit', () => {
  const { world } = generate(roads, { size: [12, 1, 12] });
  const broken = { ...world, cells: world.cells.toReversed() };
  expect(brokenIn(roads, broken)).not.toEqual([]);
  expect(brokenIn(roads, brush(roads, broken, { module: 'grass', cells: [[1, 0, 1]] }).world)).toEqual([]);
});

test('choicesAt lists what the borders allow, and says which of it fits as things stand', () => {
  const { world } = generate(roads, { size: [8, 1, 8], border });
  const tiles = tilesOfWorld(roads, world);
  for (const at of [
    [0, 0, 3],
    [4, 0, 4],
  ]) {
    const expected = roads.prototypes.flatMap(({ module, turns, sockets }, tile) => {
      const fits = brokenPlaces(roads.rules, world.size, tiles.with(indexOf(world.size, at), tile)).length === 0;
      return at[0] === 0 && sockets.west !== '0s' ? [] : { module, turn: turns[0], fits };
    });
    expect(choicesAt(roads, world, at)).toEqual(expected);
  }
});
