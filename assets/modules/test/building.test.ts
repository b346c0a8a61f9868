import { describe, expect, test } from 'vitest';
import { bake } from '#baker';
import { GRIDS, type Grid, InputError, Random } from '#model';
import { openKit } from '../../../packages/baker/src/cli/open-kit.ts';
import { kitOf } from '../../../packages/baker/test/support/kits.ts';
import { Editor } from '../../../packages/solver3d/src/edit/index.ts';
import { generate } from '../../../packages/solver3d/src/index.ts';
import { brokenIn } from '../../../packages/solver3d/test/support/demands.ts';
import { changes } from '../../../packages/solver3d/test/support/edits.ts';
import { placesOf, tilesOfWorld } from '../../../packages/solver3d/test/support/oracles.ts';
import { materialsOnPlan } from './corners-on-plan.ts';

/** A kit with a module for every way to fill the corners of a cell's floor, or with `isTall` its ceiling too. */
function completeKit(grid: Grid, isTall: boolean) {
  const count = grid.corners.length * (isTall ? 2 : 1);
  const modules = Array.from({ length: 2 ** count }, (_, bits) => {
    const corners = Array.from({ length: count }, (_, corner) => ((bits >> corner) & 1 ? 'stone' : 'air'));
    return [`block${bits}`, { corners, turns: [0], ...(bits > 0 ? { model: 'block' } : { weight: 1e6 }) }];
  });
  return bake(kitOf(Object.fromEntries(modules), { grid: grid.name }));
}

const keyOf = (point) => point.map((value) => Math.round(value * 100) + 0).join();

/** By where it lies, the material at each corner of a world. */
function materialsIn(table, grid: Grid, world) {
  const tiles = tilesOfWorld(table, world);
  return Object.fromEntries(
    placesOf(world.size).flatMap((at, cell) =>
      [...grid.floorOf(at), ...grid.floorOf(at.with(1, at[1] + 1))].map((point, corner) => [
        keyOf(point),
        table.prototypes[tiles[cell]].corners[corner],
      ]),
    ),
  );
}

describe.each([
  ['box', 3],
  ['triangle', 3],
  ['hex', 1],
])('on a complete kit of the %s grid', (name, height) => {
  const grid = GRIDS[name];
  const table = completeKit(grid, height > 1);
  const { world } = generate(table, { size: [6, height, 6] });

  test('every click changes its corner and no other, and only the cells that meet there', () => {
    const editor = new Editor(table, world);
    const random = new Random(1);
    const expected = materialsIn(table, grid, world);
    for (let click = 0; click < 150; click++) {
      const at = [random.below(6), random.below(height + 1), random.below(6)];
      const corner = random.below(grid.corners.length);
      const material = random.below(3) > 0 ? 'stone' : undefined;
      const before = editor.world;
      expect(editor.build({ at, corner: grid.corners[corner], material }).status).toBe('solved');
      const point = grid.floorOf(at)[corner];
      // The corners of a flat module reach from its floor to its ceiling.
      for (const y of height > 1 ? [at[1]] : [0, 1]) expected[keyOf(point.with(1, y))] = material ?? 'air';
      expect(materialsIn(table, grid, editor.world)).toEqual(expected);
      for (const place of changes(before, editor.world))
        expect(grid.floorOf(place).map((each) => keyOf(each.with(1, at[1])))).toContain(keyOf(point));
    }
    expect(brokenIn(table, editor.world)).toEqual([]);
  });
});

const boxes = completeKit(GRIDS.box, true);

test('a corner is the lowest north-western one of its cell, up to the far sides of the map', () => {
  const editor = new Editor(boxes, generate(boxes, { size: [3, 2, 3] }).world);
  expect(editor.build({ at: [1, 1, 1], material: 'stone' }).changed).toEqual([0, 1, 3, 4, 9, 10, 12, 13]);
  expect(editor.build({ at: [3, 2, 3], material: 'stone' }).changed).toEqual([17]);
  for (const block of [
    { at: [4, 0, 0] },
    { at: [0, 3, 0] },
    { at: [0, 0, 0], material: 'gold' },
    { at: [0, 0, 0], corner: 'up' },
  ])
    expect(() => editor.build(block)).toThrow(InputError);
});

test('where the kit has no piece for a shape, the corners round it give way', () => {
  const steps = ['low', 'middle', 'high'].flatMap((upper, level, all) =>
    Array.from({ length: level === 0 ? 1 : 16 }, (_, bits) =>
      [0, 1, 2, 3].map((corner) => ((bits >> corner) & 1 || level === 0 ? upper : all[level - 1])),
    ),
  );
  const modules = steps.map((corners, index) => [
    `step${index}`,
    { corners, turns: [0], weight: index === 0 ? 1e9 : 1 },
  ]);
  const table = bake(kitOf(Object.fromEntries(modules)));
  const editor = new Editor(table, generate(table, { size: [9, 1, 9] }).world);
  expect(editor.build({ at: [4, 0, 4], material: 'high' }).changed).toHaveLength(16);
  expect(materialsIn(table, GRIDS.box, editor.world)).toMatchObject({
    '400,0,400': 'high',
    '300,0,300': 'middle',
    '200,0,200': 'low',
  });
});

describe('on the organic ground of the hamlet', async () => {
  const table = bake((await openKit('hamlet')).kit);
  const { world } = generate(table, { ...table.recipe, size: [10, 6, 10] });
  const [quads, layers] = world.size;

  test('no click is refused, and each changes its own corner alone', () => {
    const editor = new Editor(table, world);
    const random = new Random(1);
    const expected = materialsOnPlan(table, world);
    for (let click = 1; click <= 1000; click++) {
      const [quad, level, corner] = [random.below(quads), random.below(layers + 1), random.below(4)];
      const material = random.below(2) > 0 ? 'house' : undefined;
      const { reason } = editor.build({ at: [quad, level, 0], corner: GRIDS.box.corners[corner], material });
      expect(reason).toBeUndefined();
      expected.set(`${world.plan.quads[quad][corner]} ${level}`, material ?? 'air');
      if (click % 100 === 0) expect(materialsOnPlan(table, editor.world)).toEqual(expected);
    }
  });

  test('the same click on the same world gives the same result, whatever went before', () => {
    const editor = new Editor(table, world);
    for (let quad = 0; quad < 40; quad++) {
      const fresh = new Editor(table, editor.world);
      for (const each of [editor, fresh]) each.build({ at: [quad, quad % 3, 0], material: 'house' });
      expect(editor.world).toEqual(fresh.world);
    }
    expect(editor.world).toMatchObject({ plan: world.plan, size: world.size, recipe: world.recipe });
  });
});
