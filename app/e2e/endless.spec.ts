import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { DRAWN, type GeneratePage, test } from './generate.page.ts';

/** The Generate view with its endless world on show. */
class EndlessPage {
  constructor(private readonly app: GeneratePage) {}

  get place() {
    return this.app.page.getByLabel('Place');
  }

  /** Opens a low town, drawn cheaply. */
  open = (params = '') => this.app.page.goto(`/?endless&size=8x3x8&seed=3&quality=low&${params}`);

  until = (status: string) => expect(this.app.page.locator('.journey')).toHaveAttribute('data-status', status);

  async goTo(text: string) {
    await this.place.fill(text);
    await this.place.press('Enter');
  }

  async settle() {
    await this.app.settle();
    await this.until('solved');
  }

  async picture() {
    await this.settle();
    return this.app.picture();
  }

  /** Holds a key until the address names another place. */
  async travel(key: string) {
    const before = this.app.param('origin');
    await this.app.page.keyboard.down(key);
    await expect.poll(() => this.app.param('origin')).not.toBe(before);
    await this.app.page.keyboard.up(key);
  }
}

test.use({ viewport: { width: 900, height: 420 } });
test.describe.configure({ timeout: 180_000 });

test('flying and walking a million cells out move the place in the address', async ({ app }) => {
  const endless = new EndlessPage(app);
  await endless.open('origin=1000000,-1000000');
  await expect(endless.place).toHaveValue('1000000, -1000000');
  await endless.until('solved');
  await endless.travel('w');
  expect(Number(app.param('origin')?.split(',')[1])).toBeLessThan(-1_000_000);

  await endless.settle();
  await app.button('Walk').click();
  await app.settle();
  await expect(app.button('Walk')).toHaveAttribute('aria-pressed', 'true');
  await endless.travel('w');
  await expect(app.alerts).toHaveCount(0);
});

test('going far and coming back leaves the graphics holding no more than before', DRAWN, async ({ app, page }) => {
  await page.addInitScript(`
    const gl = WebGL2RenderingContext.prototype;
    window.held = new Set();
    for (const kind of ['Buffer', 'Texture']) {
      const [create, drop] = [gl['create' + kind], gl['delete' + kind]];
      gl['create' + kind] = function () { const made = create.call(this); held.add(made); return made; };
      gl['delete' + kind] = function (made) { held.delete(made); drop.call(this, made); };
    }`);
  const endless = new EndlessPage(app);
  await endless.open();
  const home = await endless.picture();
  const held = await page.evaluate('held.size');
  await endless.goTo('-5000, 70000');
  expect((await endless.picture()).equals(home)).toBe(false);
  await endless.goTo('0 0');
  await endless.settle();
  await app.settle();
  expect(await page.evaluate('held.size')).toBe(held);
});

test('all that a world without sides leaves out is listed, be it the kit’s or the user’s', async ({ app, page }) => {
  const { constraints } = JSON.parse(readFileSync('assets/modules/town/kit/kit.json', 'utf8')).recipe;
  const kept = { type: 'share', modules: ['#water'], target: 0.5 };
  const recipe = {
    constraints: [constraints.find(({ type }) => type === 'connected'), kept, { type: 'symmetry', axis: 'x' }],
    pins: [{ at: [0, 0, 0], module: 'sea' }],
  };
  const endless = new EndlessPage(app);
  await endless.open(`closedEdges=true&origin=north#${new URLSearchParams({ recipe: JSON.stringify(recipe) })}`);
  await expect(app.alerts).toContainText('origin "north" was not used');
  await page.getByText('leaves out 4 demands').press('Enter');
  await expect(page.getByRole('list', { name: 'Left out' }).getByRole('listitem')).toHaveText([
    'All ways are connected',
    'Mirrored along x',
    '1 pin',
    'Closed edges',
  ]);
});

test('a crashed worker is reported and replaced, and the button leads back to a finite world', async ({
  app,
  page,
}) => {
  await app.sabotage('solver');
  await page.goto('/?kit=labyrinth&endless&quality=low');
  await expect(app.alerts).toContainText('worker crashed');
  await app.button('Try again').click();
  await new EndlessPage(app).until('solved');
  await app.button('Endless').press('Enter');
  await app.until('solved');
  expect(app.param('endless')).toBeNull();
});
