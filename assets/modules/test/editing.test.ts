import { beforeAll, describe, expect, test } from 'vitest';
import { bake } from '#baker';
import { planGridOf, Random, type Table } from '#model';
import { openKit } from '../../../packages/baker/src/cli/open-kit.ts';
import { Editor } from '../../../packages/solver3d/src/edit/index.ts';
import { generate } from '../../../packages/solver3d/src/index.ts';
import { entryAt, expectSoundEdit, faultsOf } from '../../../packages/solver3d/test/support/edits.ts';
import { KIT_NAMES } from '../bundled.ts';

const tableOf = async (name) => bake((await openKit(name)).kit);

const choose = (random, some) => some[random.below(some.length)];

const placeIn = (random, size) => size.map((length) => random.below(length));

/** A constraint that a world like this one can meet. */
function randomConstraint(random, table, world) {
  const { module } = entryAt(world, placeIn(random, world.size));
  const count = world.cells.filter((index) => world.palette[index].module === module).length;
  const walks = table.prototypes.some(({ walkable }) => walkable?.length);
  return choose(random, [
    { type: 'count', modules: [module], max: count },
    { type: 'count', modules: [module], min: count >> 3 },
    { type: 'region', box: { at: [3, 0, 3], size: [3, 1, 3] }, forbid: [module] },
    { type: 'run', modules: [module], axis: 'x', max: world.size[0] - 1 },
    { type: 'wrap', axes: ['x'] },
    { type: 'symmetry', axis: 'x' },
    ...(walks ? [{ type: 'connected' }, { type: 'quest', minLength: 8, locks: 1 }] : []),
  ]);
}

/** A re-roll, or a stroke of something that stands elsewhere on its layer. */
function randomEdit(random, table, world) {
  const [x, y, z] = placeIn(random, world.size);
  if (random.below(3) === 0) {
    const size = [2 + random.below(5), world.size[1], 2 + random.below(5)];
    return { box: { at: [x, 0, z], size }, lock: random.below(4) === 0 };
  }
  const { module, part } = entryAt(world, placeIn(random, world.size).with(1, y));
  const tags = table.prototypes.find((each) => each.module === module).tags ?? [];
  const paint = choose(random, [module, ...tags.map((tag) => `#${tag}`)]);
  const length = part || paint === module ? 1 : Math.min(1 + random.below(4), world.size[0] - x);
  return { module: paint, cells: Array.from({ length }, (_, step) => [x + step, y, z]), pin: random.below(4) === 0 };
}

describe.each(KIT_NAMES)('%s', (name) => {
  let table: Table;
  beforeAll(async () => {
    table = await tableOf(name);
  });

  test('under each preset and random constraints, every world is valid, every edit local, and all can be undone', () => {
    const random = new Random(1);
    const statuses = [];
    for (const preset of [table.recipe, ...Object.values(table.presets ?? {})]) {
      const size = preset.size.map((length, axis) => (axis === 1 ? length : 16));
      const recipe = { ...preset, plan: undefined, size, seed: random.below(1000) };
      const plain = generate(table, recipe).world;
      const constraints = [...(recipe.constraints ?? []), randomConstraint(random, table, plain)];
      const constrained = generate(table, { ...recipe, constraints }, { budget: 1e5 }).world;
      for (const world of constrained ? [plain, constrained] : [plain]) {
        expect(faultsOf(table, world)).toEqual([]);
        const editor = new Editor(table, world);
        for (let step = 0; step < 6; step++)
          statuses.push(expectSoundEdit(table, editor, randomEdit(random, table, editor.world)).status);
        for (let step = 0; step < 6; step++) editor.undo();
        expect(editor.world).toEqual(world);
      }
    }
    expect(statuses.filter((status) => status === 'solved').length).toBeGreaterThan(0.6 * statuses.length);
  });
});

test.each([101, 1, 2])('a canal across the town of seed %i gets a bridge', async (seed) => {
  const table = await tableOf('town');
  const editor = new Editor(table, generate(table, { ...table.recipe, seed }).world);
  const cells = Array.from({ length: 22 }, (_, z) => [11, 0, 21 - z]);
  expect(expectSoundEdit(table, editor, { module: '#water', cells }).status).toBe('solved');
  const { world } = editor;
  expect(cells.filter((at) => entryAt(world, at).module === 'sea').length).toBeGreaterThanOrEqual(15);
  expect(cells.some(([x, , z]) => entryAt(world, [x, 1, z]).module === 'bridge')).toBe(true);
});

test('a labyrinth is not pruned again after an edit', async () => {
  const table = await tableOf('labyrinth');
  const editor = new Editor(table, generate(table, { ...table.recipe, seed: 2 }).world);
  for (const edit of [
    { box: { at: [7, 0, 14], size: [3, 1, 3] } },
    { box: { at: [7, 0, 14], size: [5, 1, 5] }, lock: true },
  ])
    expect(expectSoundEdit(table, editor, edit).status).toBe('solved');
});

test('on a plan, a re-roll keeps to the quads under its box, and a stroke paints its quad', async () => {
  const table = await tableOf('town');
  const { world } = generate(table, { ...table.recipe, plan: 'organic', size: [14, 6, 14] });
  const grid = planGridOf(table, world.plan);
  const middleOf = (cell) => grid.centre([cell % world.size[0], 0, 0]).filter((_, axis) => axis !== 1);
  const editor = new Editor(table, world);
  const { changed } = editor.reroll({ box: { at: [4, 0, 4], size: [6, 6, 6] } });
  expect(changed.length).toBeGreaterThan(20);
  expect(changed.flatMap(middleOf).filter((along) => along < 4 || along > 10)).toEqual([]);
  const at = grid.cellAt([7, 0.5, 7]);
  expect(editor.brush({ module: 'sea', cells: [at] }).status).toBe('solved');
  expect(entryAt(editor.world, at).module).toBe('sea');
});
