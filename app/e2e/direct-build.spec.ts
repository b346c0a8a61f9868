import { expect } from '@playwright/test';
import type { World } from '#model';
import { test } from './direct.page.ts';

const SEA = { kit: 'hamlet', size: '8x5x8', edit: '', recipe: '{"plan":"organic","constraints":[{"type":"shape","material":"air"}]}' };
const MIDDLE = [520, 440] as const;

/** How many layers hold anything but what the last cell, high over open sea, does. */
const layersBuilt = ({ cells, palette, size: [quads] }: World) =>
  Math.ceil((1 + cells.findLastIndex((index) => palette[index].module !== palette[cells.at(-1)].module)) / quads);

test('a click adds a block, a right click removes it, and a drag does neither', async ({ app, direct, page }) => {
  await app.open(SEA);
  const empty = await direct.world();
  await app.untilStill();
  await page.mouse.click(...MIDDLE);
  const one = await direct.world();
  expect(layersBuilt(one)).toBe(1);
  await app.untilStill();
  await page.mouse.click(...MIDDLE, { button: 'right' });
  await expect.poll(async () => layersBuilt(await direct.world())).toBe(layersBuilt(empty));
  await page.keyboard.press('Control+Z');
  await expect.poll(() => direct.world()).toEqual(one);
  await direct.drag(MIDDLE, [600, 460]);
  expect(await direct.world()).toEqual(one);
});

test('what is built travels in a link, and a link that is cut off says so', async ({ app, direct, page, context }) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await app.open(SEA);
  await direct.rest();
  await app.untilStill();
  await page.mouse.click(...MIDDLE);
  const built = await direct.world();
  await app.button('Copy link').click();
  await expect(page.getByText('This link gives this world')).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await app.forbidStorage();
  await page.goto('about:blank');
  await page.goto(link);
  expect(await app.world()).toEqual(built);
  await page.goto('about:blank');
  await page.goto(link.slice(0, -200));
  await expect(app.alerts).toContainText('cut off');
});

test.describe('by touch', () => {
  test.use({ hasTouch: true });

  test('a tap adds a block, or removes one', async ({ app, direct, page }) => {
    await app.open(SEA);
    await direct.rest();
    await app.untilStill();
    await page.touchscreen.tap(...MIDDLE);
    expect(layersBuilt(await direct.world())).toBe(1);
    await app.button('Remove blocks').tap();
    await app.untilStill();
    await page.touchscreen.tap(...MIDDLE);
    expect(layersBuilt(await direct.world())).toBe(0);
  });
});
