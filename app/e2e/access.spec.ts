import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { glbOf, sockets } from '../../packages/baker/test/support/models.ts';
import { smallKit, test } from './studio.page.ts';

async function expectAccessible(page: Page, state: string) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect
    .soft(
      serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      state,
    )
    .toEqual([]);
}

test('axe-core finds nothing serious in any view, tool or dialog', async ({ studio, page }) => {
  test.slow();
  const odd = await glbOf([
    { name: 'odd', mesh: 1, extras: { ...sockets('1s'), socket_west: '3', socket_top: '4_1' } },
  ]);
  await studio.openKit({ ...(await smallKit()), 'odd.glb': odd });
  await studio.neighbours().first().click();
  await expectAccessible(page, 'modules');
  await studio.button('Paint').click();
  await expectAccessible(page, 'paint');
  await studio.button('Join').click();
  await studio.card('wall').click();
  await expectAccessible(page, 'join');
  for (const opener of ['Kit settings', 'Add a prop', 'Keyboard shortcuts']) {
    await studio.button(opener).click();
    await expectAccessible(page, opener);
    await studio.button('Close').click();
  }
  await studio.kitName().click();
  await expectAccessible(page, 'kit menu');
  await studio.press('Escape');
  await studio.press('p');
  for (const view of ['Sockets', 'Prototypes']) {
    await studio.show(view);
    await expect(studio.region(view)).toBeVisible();
    await expectAccessible(page, view);
  }
});

test('a kit is authored by keyboard alone', async ({ studio, page }) => {
  await studio.openKit(await smallKit());
  const tabTo = async (name: RegExp) => {
    const target = page.getByRole('button', { name }).and(page.locator(':focus'));
    for (let stops = 0; stops < 80 && (await target.count()) === 0; stops++) await studio.press('Tab');
    await expect(target).toHaveCount(1);
  };
  const type = async (opener: string, text: string) => {
    await studio.press(opener);
    await page.keyboard.type(text);
    await studio.press('Enter');
  };
  await expect(studio.card('wall')).toBeVisible();
  await type('/', 'wall');
  await studio.press('n');
  await type('l', 'brick');
  await studio.press('f');
  await studio.press('s');
  await expect(studio.face('South')).toHaveText('South 2s brick');
  await studio.press('Escape');
  await expect(studio.neighbours()).toHaveCount(1);
  await tabTo(/^wall \d+°/);
  await studio.press('Enter');
  await expect(studio.neighbours().first()).toContainText('Excluded');
  await studio.press('3');
  await expect(studio.field('Name of socket 2')).toHaveValue('brick');
  await tabTo(/^New socket/);
  for (const key of ['Enter', 'ArrowDown', 'Enter']) await studio.press(key);
  await expect(studio.field('Kind of socket 3').locator(':checked')).toHaveText('Flippable');
  await studio.press('?');
  await expect(page.getByRole('dialog')).toContainText('Undo');
});

test('sockets of one colour still differ in their words and shapes', async ({ studio }) => {
  const labels = { north: '1s', east: '2', south: '2f', west: '?', top: '3_0', bottom: '3_1' };
  const grey = { color: '#888888' };
  await studio.openKit({
    'kit.json': { sockets: { 1: grey, 2: grey, 3: grey }, modules: { air: { sockets: labels } } },
  });
  const tags = studio.region('Stage').locator('.socket-chip');
  await expect(tags.locator('b')).toHaveText(Object.values(labels));
  const shapes = await tags.locator('polygon').evaluateAll((all) => all.map((shape) => shape.getAttribute('points')));
  expect(new Set(shapes).size).toBe(5);
});
