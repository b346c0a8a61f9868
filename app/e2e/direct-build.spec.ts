import { expect } from '@playwright/test';
import type { World } from '#model';
import { test } from './direct.page.ts';

const SEA = {
  kit: 'hamlet',
  size: '8x5x8',
  build: '',
  recipe: '{"plan":"organic","constraints":[{"type":"shape","material":"air"}]}',
};
const MIDDLE = [520, 440] as const;

const modulesOf = ({ cells, palette }: World) => cells.map((index) => palette[index].module);

const countChanged = (before: World, after: World) => {
  const old = modulesOf(before);
  return modulesOf(after).filter((module, cell) => module !== old[cell]).length;
};

test('Build leads from the first world to the hamlet, with the tool in hand', async ({ app, page }) => {
  await app.open();
  await app.button('Build').click();
  await expect(page.getByText('Click to add a block')).toBeVisible();
  expect(app.param('kit')).toBe('hamlet');
});

test('a click adds a block, a right click removes it, and a drag does neither', async ({ app, direct, page }) => {
  await app.open(SEA);
  const empty = await direct.world();
  await app.untilStill();
  await page.mouse.click(...MIDDLE);
  const one = await direct.world();
  // Three to six quads meet at a point of organic ground.
  expect([3, 4, 5, 6]).toContain(countChanged(empty, one));
  await app.untilStill();
  await page.mouse.click(...MIDDLE, { button: 'right' });
  await expect.poll(async () => countChanged(empty, await direct.world())).toBe(0);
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
  await app.button('Copy a link').click();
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
    const empty = await direct.world();
    await app.untilStill();
    await page.touchscreen.tap(...MIDDLE);
    expect(countChanged(empty, await direct.world())).toBeGreaterThan(0);
    await app.button('Remove').tap();
    await app.untilStill();
    await page.touchscreen.tap(...MIDDLE);
    expect(countChanged(empty, await direct.world())).toBe(0);
  });
});
