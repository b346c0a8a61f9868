import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { brush, choicesAt, Editor, reroll } from '../src/edit/index.ts';
import { generate, InputError } from '../src/index.ts';
import { brokenIn } from './support/demands.ts';
import { changes, entryAt, expectSoundEdit, isIn } from './support/edits.ts';
import { passagesFor } from './support/grid-tables.ts';
import { brokenPlaces, indexOf, tilesOfWorld } from './support/oracles.ts';
import { catwalks, roads, tableFrom } from './support/tables.ts';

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
        const { world: painted, causes } = brush(table, world, { module, cells });
        // Now and then no way within reach leads to the new catwalk.
        if (!painted) {
          expect(causes).toMatchObject([{ constraint: { type: 'connected' } }]);
          return;
        }
        const recipe = { ...painted.recipe, pins: cells.map((at) => ({ at, module })) };
        expect(brokenIn(table, { ...painted, recipe })).toEqual([]);
        expect(world).toEqual(untouched);
        expect(changes(painted, brush(table, painted, { module, cells }).world)).toEqual([]);
        extras.push(changes(world, painted).length - cells.length);
      }),
      { seed: 1, numRuns: 60 },
    );
    expect(extras.length).toBeGreaterThanOrEqual(58);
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

test.each(['hex', 'triangle'])('on the %s grid, edits are valid and local', (name) => {
  const table = passagesFor(name);
  const editor = new Editor(table, generate(table, { size: [20, 1, 20], constraints: [{ type: 'connected' }] }).world);
  const place = fc.tuple(fc.nat(15), fc.constant(0), fc.nat(15));
  const edit = fc.oneof(
    fc.record({
      module: fc.constantFrom('#rock', '#way', '#fork'),
      cells: fc.array(place, { minLength: 1, maxLength: 1 }),
    }),
    fc.record({ box: fc.record({ at: place, size: fc.constant([5, 1, 5]) }), lock: fc.boolean() }),
  );
  const statuses = fc.sample(edit, { seed: 1, numRuns: 30 }).map((each) => expectSoundEdit(table, editor, each).status);
  expect(statuses.filter((status) => status !== 'solved').length).toBeLessThan(3);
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
  expect(brush(roads, beside, { module: 'crossing', cells: [[6, 0, 5]] }).causes).toMatchObject([
    { kind: 'pin', pin: { at } },
  ]);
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
  expect(brush(roads, world, { module: 'crossing', cells: [[0, 0, 4]] }).causes).toMatchObject([
    { kind: 'border', face: 'west' },
  ]);
});

test('a stroke past a count is refused by name, in plain words, and changes nothing', () => {
  const limit = { type: 'count', modules: ['fountain'], min: 1, max: 1 };
  const pins = [{ at: [2, 0, 2], module: 'fountain' }];
  const { world } = generate(roads, { size: [30, 1, 30], pins, constraints: [{ type: 'connected' }, limit] });
  const result = expectSoundEdit(roads, new Editor(roads, world), { module: 'fountain', cells: [[20, 0, 20]] });
  expect(result).toMatchObject({ status: 'impossible', at: [20, 0, 20], causes: [{ constraint: limit }], changed: [] });
  expect(result.reason).not.toMatch(/\ds\b/);
});

test('paint that needs changes far away is refused', () => {
  const table = tableFrom({
    grass: { sides: '0s 0s 0s 0s', turns: [0] },
    rail: { sides: '1s 0s 1s 0s', turns: [0], weight: 1e-9 },
  });
  const paintIn = (width) =>
    brush(table, generate(table, { size: [width, 1, 3] }).world, { module: 'rail', cells: [[5, 0, 1]] });
  expect(paintIn(11).status).toBe('solved');
  expect(paintIn(12)).toMatchObject({ causes: [], reason: expect.stringContaining('within 5 cells') });
});

test('an editor undoes and redoes each edit, pins included, and goes on as if it had not been made', () => {
  const { world } = generate(roads, { size: [16, 1, 16], border, constraints: [{ type: 'connected' }] });
  const editor = new Editor(roads, world);
  const box = { at: [3, 0, 3], size: [6, 1, 6] };
  const edits = [
    () => editor.brush({ module: 'statue', turn: 1, cells: [[5, 0, 5]], pin: true }),
    () => editor.reroll({ box }),
    () => editor.unpin([5, 0, 5]),
    () => editor.reroll({ box, lock: true }),
  ];
  const steps = edits.map((edit) => ({ before: editor.world, changed: edit().changed, after: editor.world }));
  for (const { before, changed } of steps.toReversed())
    expect([editor.undo().changed, editor.world]).toEqual([changed, before]);
  expect(editor.undo().changed).toEqual([]);
  expect([editor.redo().changed, editor.world]).toEqual([steps[0].changed, steps[0].after]);
  for (const [index, { after }] of [...steps.entries()].slice(1)) {
    edits[index]();
    expect(editor.world).toEqual(after);
  }
  expect(editor.redo().changed).toEqual([]);
  expect(editor.entryAt(indexOf(world.size, [5, 0, 5]))).toEqual(entryAt(editor.world, [5, 0, 5]));
});

test('in a symmetric world a stroke has its mirror image, and so has a re-roll that asks for it', () => {
  const { world } = generate(roads, { size: [30, 1, 12], constraints: [{ type: 'symmetry', axis: 'x' }] });
  const editor = new Editor(roads, world);
  expectSoundEdit(roads, editor, { module: 'crossing', cells: [[3, 0, 5]] });
  expect(entryAt(editor.world, [26, 0, 5]).module).toBe('crossing');
  const box = { at: [2, 0, 2], size: [6, 1, 6] };
  expectSoundEdit(roads, editor, { box });
  expect(editor.reroll({ box, withMirrorImage: true }).changed.length).toBeGreaterThan(10);
  expect(brokenIn(roads, editor.world)).toEqual([]);
});

test('a wall across the only road gets a gate', () => {
  const table = tableFrom({
    grass: { sides: '0s 0s 0s 0s', turns: [0] },
    road: { sides: '1s 0s 1s 0s', turns: [0], walkable: ['east', 'west'], weight: 1e-9 },
    end: { sides: '1s 0s 0s 0s', turns: [0, 2], walkable: ['east'], weight: 1e-9 },
    wall: { sides: '0s 0s 0s 0s', turns: [0], weight: 0 },
  });
  const ends = [0, 20].map((x) => [x, 0, 3]);
  const { world } = generate(table, { size: [21, 1, 7], constraints: [{ type: 'path', cells: ends }] });
  const cells = [0, 1, 2, 3, 4, 5, 6].map((z) => [10, 0, z]);
  const walled = brush(table, world, { module: 'wall', cells, pin: true }).world;
  expect(cells.map((at) => entryAt(walled, at).module).join(' ')).toBe('wall wall wall road wall wall wall');
  expect(brokenIn(table, walled)).toEqual([]);
});

test('a module of weight 0 that is pinned outside the region that allows it hinders no edit', () => {
  const region = { type: 'region', box: { at: [0, 0, 0], size: [2, 1, 2] }, allow: ['statue'] };
  const pins = [{ at: [18, 0, 18], module: 'statue' }];
  const editor = new Editor(roads, generate(roads, { size: [20, 1, 20], pins, constraints: [region] }).world);
  expect(expectSoundEdit(roads, editor, { module: 'fountain', cells: [[8, 0, 8]] }).status).toBe('solved');
});

test('a recipe that no world can keep is named, and not thrown', () => {
  const { world } = generate(roads, { size: [4, 1, 4] });
  const count = { type: 'count', modules: ['house'], min: 99 };
  const editor = new Editor(roads, { ...world, recipe: { constraints: [count] } });
  expect(editor.brush({ module: 'grass', cells: [[1, 0, 1]] }).causes).toMatchObject([{ constraint: count }]);
});

test('an editor goes on after a constraint has thrown', () => {
  const faults = [new Error('staged')];
  const faulty = () => ({
    review() {
      if (faults.length > 0) throw faults.pop();
    },
  });
  const editor = new Editor(roads, generate(roads, { size: [8, 1, 8] }).world, { constraints: [faulty] });
  const stroke = { module: 'crossing', cells: [[3, 0, 3]] };
  expect(() => editor.brush(stroke)).toThrow('staged');
  expect(expectSoundEdit(roads, editor, stroke).status).toBe('solved');
});

test('an edit that is no edit is refused as bad input', () => {
  const editor = new Editor(roads, generate(roads, { size: [6, 1, 6] }).world);
  for (const edit of [
    () => editor.brush({ module: 'volcano', cells: [[1, 0, 1]] }),
    () => editor.brush({ module: 'grass', cells: [[6, 0, 1]] }),
    () => editor.brush({ module: 'grass' }),
    () => editor.reroll({ box: { at: [9, 0, 0], size: [1, 1, 1] } }),
    () => editor.reroll({ box: { at: [0, 0, 0], size: [1, 1.5, 1] } }),
  ])
    expect(edit).toThrow(InputError);
  expect(editor.brush({ module: 'grass', cells: [] })).toEqual({ status: 'solved', changed: [] });
});

test('a world that was broken by hand comes back whole from any edit', () => {
  const { world } = generate(roads, { size: [12, 1, 12] });
  const broken = { ...world, cells: world.cells.toReversed() };
  expect(brokenIn(roads, broken)).not.toEqual([]);
  const editor = new Editor(roads, broken);
  editor.unpin([0, 0, 0]);
  editor.undo();
  for (const edit of [
    () => editor.brush({ module: 'grass', cells: [[1, 0, 1]] }),
    () => editor.reroll({ box: { at: [0, 0, 0], size: [2, 1, 2] } }),
  ]) {
    edit();
    expect(brokenIn(roads, editor.world)).toEqual([]);
    editor.undo();
    expect(changes(broken, editor.world)).toEqual([]);
  }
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
