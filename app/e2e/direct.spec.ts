import { writeFile } from 'node:fs/promises';
import { expect } from '@playwright/test';
import { cellIndex, cellPlace, type Vec3, type World } from '#model';
import { test } from './direct.page.ts';
import { DRAWN } from './generate.page.ts';
import { StudioPage } from './studio.page.ts';

const MAP = { kit: 'countryside', size: '12x1x12' };
const TOWN = { size: '10x5x10' };

const entryAt = ({ palette, cells, size }: World, at: Vec3) => palette[cells[cellIndex(size, ...at)]];

const changedCells = (before: World, after: World) =>
  before.cells
    .map((_, cell) => cellPlace(before.size, cell))
    .filter((at) => JSON.stringify(entryAt(before, at)) !== JSON.stringify(entryAt(after, at)));

test('a stroke paints every cell on its way, and is undone and redone', async ({ app, direct, page }) => {
  const before = await direct.begin(MAP);
  const [from, to] = [await direct.pick([3, 0, 6]), await direct.pick([7, 0, 6])];
  await app.button('Brush').click();
  await app.button('lake').click();
  await direct.drag(from, to);
  const after = await direct.world();
  expect([3, 4, 5, 6, 7].map((x) => entryAt(after, [x, 0, 6]).module)).toEqual(Array(5).fill('lake'));
  expect(changedCells(before, after).length).toBeGreaterThan(0);
  expect(changedCells(before, after).length).toBeLessThan(before.cells.length / 2);

  await page.keyboard.press('Control+Z');
  expect(await direct.world()).toEqual(before);
  await app.button('Redo').click();
  expect(await direct.world()).toEqual(after);
});

test('in 3D, a click picks a cell and the brush paints that one', async ({ app, direct, page }) => {
  const before = await direct.begin(TOWN);
  await page.mouse.click(510, 450);
  const [x, , z] = await direct.picked();
  const mark = await direct.marks('selected').boundingBox();
  expect(mark && Math.abs(mark.x + mark.width / 2 - 510) < mark.width / 2).toBe(true);
  expect(entryAt(before, [x, 0, z]).module).not.toBe('sea');
  await app.button('Brush').click();
  await app.button('sea').click();
  await page.mouse.click(510, 450);
  expect(entryAt(await direct.world(), [x, 0, z]).module).toBe('sea');
});

test('a re-roll changes only its box, or all but a locked one', async ({ app, direct }) => {
  const first = await direct.begin(MAP);
  const [from, to] = [await direct.pick([2, 0, 3]), await direct.pick([8, 0, 9])];
  const isInside = ([x, , z]: Vec3) => x >= 2 && x <= 8 && z >= 3 && z <= 9;
  await app.button('Box').click();
  await direct.drag(from, to);
  await app.button('Re-roll the box').click();
  const second = await direct.world();
  expect(new Set(changedCells(first, second).map(isInside))).toEqual(new Set([true]));
  await app.button('Lock it, re-roll the rest').click();
  expect(new Set(changedCells(second, await direct.world()).map(isInside))).toEqual(new Set([false]));
});

test('a cell is pinned, turned and unpinned, and its pin holds for the next seed', async ({ app, direct }) => {
  await direct.begin(MAP);
  await direct.pick([5, 0, 5]);
  await app.button('road').click();
  const pinned = entryAt(await direct.world(), [5, 0, 5]);
  expect(pinned.module).toBe('road');
  await app.button('Turn').click();
  const turned = entryAt(await direct.world(), [5, 0, 5]);
  expect(turned).toEqual({ ...pinned, turn: (pinned.turn + 1) % 4 });
  await app.button('New world').click();
  await expect(app.status).toContainText('Solved');
  expect(entryAt(await direct.world(), [5, 0, 5])).toEqual(turned);
  await app.button('Unpin').click();
  expect((await direct.world()).recipe.pins).toEqual([]);
  await expect(direct.marks('pin')).toHaveCount(0);
});

test('edits outlive a reload and a change of settings', async ({ app, direct, page }) => {
  await direct.begin(MAP);
  await app.button('Box').click();
  await app.button('Select the middle').click();
  await app.button('Re-roll the box').click();
  const edited = await direct.world();
  await page.reload();
  expect(await app.world()).toEqual(edited);
  await app.enter('Seed', '4');
  await expect(app.status).toContainText('Solved');
  await app.page.locator('.toast').getByRole('button', { name: 'Undo' }).click();
  await expect(app.status).toContainText('Edited');
  expect(await app.world()).toEqual(edited);

  await app.open({ ...MAP, size: '6x1x6' });
  await app.button('Edit').click();
  await direct.choose('Worlds', /^Seed 3, 12x1x12/);
  await expect(app.status).toContainText('144 cells');
  expect(await direct.world()).toEqual(edited);
});

test('a saved world reopens exactly, is edited further, and is checked against its kit', async ({
  app,
  direct,
}, info) => {
  await direct.begin(MAP);
  await direct.pick([5, 0, 5]);
  await app.button('lake').click();
  await direct.rest();
  await app.button('Worlds').click();
  const saved = JSON.parse((await app.download('Save as a file')).bytes.toString());
  const drop = async (world: object) => {
    await writeFile(info.outputPath('world.json'), `\ufeff${JSON.stringify(world, null, 2)}`);
    await app.drop(info.outputPath('world.json'));
  };

  await app.open({ ...MAP, size: '6x1x6', seed: 9 });
  await drop(saved);
  await expect(app.status).toContainText('144 cells');
  expect(await direct.world()).toEqual(saved);
  await app.button('Box').click();
  await app.button('Select the middle').click();
  await app.button('Re-roll the box').click();
  const further = await direct.world();
  expect(changedCells(saved, further).length).toBeGreaterThan(0);
  expect(entryAt(further, [5, 0, 5]).module).toBe('lake');

  await drop({ ...saved, palette: saved.palette.with(0, { module: 'volcano', turn: 0 }) });
  await expect(app.alerts).toContainText('"volcano"');
  await drop({ ...saved, cells: saved.cells.slice(1) });
  await expect(app.alerts.last()).toContainText('143 cells');
  expect(await direct.world()).toEqual(further);
  await drop({ ...saved, tableHash: '2:00000000' });
  await expect(app.page.getByText('The kit has changed since')).toBeVisible();
});

const CLASHING = [
  { at: [4, 0, 5], module: 'lake' },
  { at: [5, 0, 5], module: 'meadow' },
];

test('a conflict is explained and marked, and one click removes a cause', async ({ app, direct }) => {
  const bystander = { at: [10, 0, 10], module: 'meadow' };
  await app.open({ ...MAP, recipe: JSON.stringify({ pins: [...CLASHING, bystander] }) });
  await app.until('impossible');
  const causes = app.alerts.getByRole('list', { name: 'Causes' }).getByRole('listitem');
  await expect(causes).toHaveText([/"lake" pinned at 4, 0, 5/, /"meadow" pinned at 5, 0, 5/]);
  for (const kind of ['conflict', 'chain', 'step']) await expect(direct.marks(kind).first()).toBeVisible();
  await causes.last().getByRole('button', { name: 'Remove' }).click();
  expect((await app.world()).recipe.pins).toEqual([CLASHING[0], bystander]);
  await expect(app.alerts).toHaveCount(0);
});

test('an edit that clashes with a pin changes nothing until the pin is removed', async ({ app, direct }) => {
  const before = await direct.begin({ ...MAP, recipe: JSON.stringify({ pins: [CLASHING[0]] }) });
  const spot = await direct.pick([5, 0, 5]);
  await app.button('Brush').click();
  await app.button('meadow').click();
  await app.page.mouse.click(...spot);
  await direct.rest();
  await expect(app.alerts).toContainText('The edit was not made');
  expect(await direct.world()).toEqual(before);
  await app.button('Remove').click();
  expect(entryAt(await direct.world(), [5, 0, 5]).module).toBe('meadow');
});

test('an edit can be cancelled, and the next one works', async ({ app, direct, page }) => {
  await page.route('**/edit.worker*', (route) => route.fulfill({ contentType: 'text/javascript', body: '' }), {
    times: 1,
  });
  const before = await direct.begin(MAP);
  await app.button('Box').click();
  await app.button('Select the middle').click();
  await app.button('Re-roll the box').click();
  await app.button('Cancel').click();
  expect(await direct.world()).toEqual(before);
  await app.button('Re-roll the box').click();
  expect(changedCells(before, await direct.world()).length).toBeGreaterThan(0);
});

test('an editor that crashes is reported, and the next edit works', async ({ app, direct }) => {
  await app.sabotage('edit');
  const before = await direct.begin(MAP);
  await app.button('Box').click();
  await app.button('Select the middle').click();
  await expect(app.alerts).toContainText('The editor crashed');
  expect(await direct.world()).toEqual(before);
  await app.button('Re-roll the box').click();
  expect(changedCells(before, await direct.world()).length).toBeGreaterThan(0);
});

test('with storage forbidden, an edited world stays in the tab, which is not left unasked', async ({ app, direct }) => {
  await app.forbidStorage();
  await direct.begin(MAP);
  expect(await app.isGuarded()).toBe(false);
  await app.button('Box').click();
  await app.button('Select the middle').click();
  await app.button('Re-roll the box').click();
  const edited = await direct.world();
  await expect(app.alerts).toContainText('Could not save the world');
  expect(await app.isGuarded()).toBe(true);
  await app.button('New world').click();
  await expect(app.status).toContainText('Solved');
  await app.button('Re-roll the box').click();
  await expect(app.status).toContainText('Edited');
  await direct.choose('Worlds', /^Seed 3,/);
  await expect.poll(() => direct.world()).toEqual(edited);
});

test('a recipe is built in its editor, stands in the address, and becomes a preset', async ({ app, direct, page }) => {
  await app.open(MAP);
  await app.button('Recipe').click();
  await direct.choose('Add a constraint', 'Count');
  await direct.field('Of').selectOption({ label: 'lake' });
  await direct.enter('At most', 4);
  await direct.enter('At least', 'many');
  await expect(app.alerts).toContainText('"many"');
  await direct.enter('At least', 4);
  await page.reload();
  const world: World = await app.world();
  expect(world.cells.filter((index) => world.palette[index].module === 'lake')).toHaveLength(4);

  await app.button('Recipe').click();
  await direct.choose('Save', 'As a preset');
  await page.getByLabel('Name', { exact: true }).fill('ponds');
  await app.button('Save the preset').click();
  await expect.poll(() => [app.param('preset'), new URL(page.url()).hash]).toEqual(['ponds', '']);
  await expect.poll(() => app.param('kit')).toMatch(/^draft:/);
  await page.reload();
  expect(await app.world()).toEqual(world);
});

test('every type of constraint can be added, and gives a world as it starts', async ({ app, direct }) => {
  await app.open({ kit: 'labyrinth', size: '8x1x8' });
  await app.button('Recipe').click();
  for (const label of ['Connect', 'Path', 'Count', 'Separation', 'Longest run', 'Share', 'Region', 'Mirror', 'Wrap']) {
    await app.until('solved');
    await direct.choose('Add a constraint', label);
    expect((await app.world()).recipe.constraints, label).toHaveLength(1);
    await app.page.getByRole('button', { name: /^Remove: / }).click();
  }
});

test('the contact sheet pictures twelve seeds, and a click takes one', DRAWN, async ({ app, page }) => {
  await app.open(MAP);
  await app.button('Compare twelve seeds').click();
  await expect(page.locator('.contact-sheet')).toHaveAttribute('aria-busy', 'false');
  const pictures = await page
    .locator('.contact-sheet canvas')
    .evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));
  expect(new Set(pictures).size).toBe(12);
  await app.button('Seed 8').click();
  expect((await app.world()).seed).toBe(8);
});

test('a module of several cells is set down once, however far the drag', async ({ app, direct }) => {
  await direct.begin({ ...MAP, kit: 'wavy' });
  const [from, to] = [await direct.pick([3, 0, 6]), await direct.pick([6, 0, 6])];
  await app.button('Brush').click();
  await app.button('wave-warm').click();
  await direct.drag(from, to);
  expect(entryAt(await direct.world(), [6, 0, 6])).toMatchObject({ module: 'wave-warm', part: [0, 0, 0] });
});

test('edits and changes of seed are undone in the order they were made', async ({ app, direct, page }) => {
  const first = await direct.begin(MAP);
  await app.button('Box').click();
  await app.button('Select the middle').click();
  const worlds = [first];
  for (const action of ['Re-roll the box', 'New world', 'Re-roll the box']) {
    await app.button(action).click();
    await expect(app.status).toContainText(action === 'New world' ? 'Solved' : 'Edited');
    worlds.push(await direct.world());
  }
  for (const [keys, indices] of [
    ['Control+Z', [2, 1, 0]],
    ['Control+Shift+Z', [1, 2, 3]],
  ] as const)
    for (const index of indices) {
      await page.keyboard.press(keys);
      await expect.poll(() => direct.world()).toEqual(worlds[index]);
    }
});

test('only the first edit saves the whole world, and all of them come back', async ({ app, direct, page }) => {
  await page.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (value.cells) sessionStorage.saved = `${sessionStorage.saved ?? ''} ${value.cells.length}`;
      return put.call(this, value, key);
    };
  });
  await direct.begin(MAP);
  await app.button('Box').click();
  await app.button('Select the middle').click();
  for (let roll = 0; roll < 3; roll++) await app.button('Re-roll the box').click();
  const edited = await direct.world();
  const [whole, ...changes] = (await page.evaluate(() => sessionStorage.saved)).trim().split(' ').map(Number);
  expect([whole, changes.map((count) => count > 0 && count <= 49)]).toEqual([144, [true, true]]);
  await page.reload();
  expect(await app.world()).toEqual(edited);
});

test('a street that starts on a roof runs along the ground', async ({ app, direct }) => {
  const before: World = await direct.begin({ size: '14x6x14', seed: 101 });
  const roof = cellPlace(
    before.size,
    before.cells.findLastIndex((index) => before.palette[index].module.endsWith('-roof')),
  );
  const spot = await direct.pick(roof);
  await app.page.mouse.click(...spot);
  const [x, y, z] = await direct.picked();
  await app.button('Brush').click();
  await app.button('#street').click();
  await app.page.mouse.click(...spot);
  const after = await direct.world();
  await expect(app.alerts).toHaveCount(0);
  const layer = [0, 1, 2, 3, 4, 5].findIndex((each) => entryAt(after, [x, each, z]).module === 'street');
  expect(layer).toBeGreaterThan(0);
  expect(layer).toBeLessThan(y);
});

test('the edge of the grid shows while editing, and a stroke may start just outside it', async ({ app, direct }) => {
  await direct.begin(MAP);
  const [first, second] = [await direct.pick([0, 0, 6]), await direct.pick([1, 0, 6])];
  const cell = second[0] - first[0];
  const edge = await direct.marks('edge').boundingBox();
  expect([edge.x, edge.width].map((length) => length / cell)).toEqual(
    [first[0] / cell - 0.5, 12].map((length) => expect.closeTo(length, 0.5)),
  );
  await app.button('Brush').click();
  await app.button('lake').click();
  await direct.drag([first[0] - cell, first[1]], second);
  const after = await direct.world();
  expect([0, 1].map((x) => entryAt(after, [x, 0, 6]).module)).toEqual(['lake', 'lake']);
});

test('a painted map gives way to a new one when an example is applied after a reload', async ({
  app,
  direct,
  page,
}) => {
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await direct.begin({ kit: 'labyrinth', size: '12x1x12' });
  await app.button('Box').click();
  await app.button('Select the middle').click();
  await app.button('Re-roll the box').click();
  await direct.rest();
  await page.reload();
  await expect(app.status).toContainText('Edited');

  const studio = new StudioPage(page);
  await studio.show('Learn');
  await expect(studio.region('Example')).toBeVisible();
  for (const key of ['Space', 'd', 'Space', 's', 'Space', 'a', 'Space']) await studio.press(key);
  await app.button('Apply and generate').click();
  await expect(app.status).toContainText('Solved');
  await app.settle();
  const isDrawn = await app.canvas.evaluate((canvas: HTMLCanvasElement) =>
    canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
  );
  expect([isDrawn, errors]).toEqual([true, []]);
});
