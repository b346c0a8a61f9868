import { expect } from '@playwright/test';
import type { World } from '#model';
import { test } from './direct.page.ts';

const countOf = ({ cells, palette }: World, module: string) =>
  cells.filter((entry) => palette[entry].module === module).length;

test('a count starts with no bounds, and its removal is undone', async ({ app, direct, page }) => {
  await app.open({ kit: 'labyrinth', size: '12x1x12' });
  await app.button('Recipe').click();
  await direct.choose('Add a constraint', 'Count');
  await direct.field('Of').selectOption({ label: 'treasure' });
  await direct.enter('At least', 5);
  await direct.field('Count those that touch as one').check();
  await expect.poll(async () => countOf(await app.world(), 'treasure')).toBeGreaterThanOrEqual(5);
  await app.button('Remove: At least 5 groups of treasure').click();
  await expect(page.locator('.recipe-entry')).toHaveCount(0);
  await page.keyboard.press('Control+z');
  await expect(page.locator('.recipe-entry')).toHaveText('At least 5 groups of treasure');
});

test('a pin outside a shrunken map can be removed, or the map enlarged', async ({ app, page }) => {
  const pins = [
    [2, 0, 2],
    [14, 0, 3],
  ].map((at) => ({ at, module: 'rock' }));
  await app.open({ kit: 'labyrinth', size: '8x1x8', recipe: JSON.stringify({ pins }) });
  await app.button('Make the map 15x1x8').click();
  await expect(page.locator('.explanation')).toHaveCount(0);
  expect((await app.world()).size).toEqual([15, 1, 8]);
  await page.keyboard.press('Control+z');
  await app.button('Remove it').click();
  await expect(page.locator('.explanation')).toHaveCount(0);
  expect((await app.world()).recipe.pins).toEqual(pins.slice(0, 1));
});

test('a map that is too small for its quest offers a size that has room', async ({ app, page }) => {
  await app.open({
    kit: 'labyrinth',
    size: '5x1x5',
    recipe: JSON.stringify({ constraints: [{ type: 'quest', minLength: 30 }] }),
  });
  await expect(page.locator('.explanation')).toContainText('too small');
  await page.getByRole('button', { name: /^Make the map/ }).click();
  await expect(page.locator('.explanation')).toHaveCount(0);
  expect((await app.world()).marks).toHaveLength(2);
});

test("a stroke on a region's image puts its modules there", async ({ app, direct, page }) => {
  const constraints = [{ type: 'region', allow: ['crystals'], box: { at: [0, 0, 0], size: [16, 1, 16] } }];
  await app.open({
    kit: 'labyrinth',
    size: '16x1x16',
    recipe: JSON.stringify({ constraints, weights: { crystals: 1e-9 } }),
  });
  await app.button('Recipe').click();
  await page.locator('.recipe-entry [aria-expanded]').click();
  await direct.field('By image').check();
  await direct.field('Image').scrollIntoViewIfNeeded();
  const { x, y, width, height } = await direct.field('Image').boundingBox();
  await direct.drag([x + width / 4, y + height / 2], [x + (3 * width) / 4, y + height / 2]);
  await expect.poll(async () => countOf(await app.world(), 'crystals')).toBeGreaterThan(12);
  const { cells, palette } = await app.world();
  expect([palette[cells[8 * 16 + 8]].module, palette[cells[8]].module === 'crystals']).toEqual(['crystals', false]);
});
