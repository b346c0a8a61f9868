import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect } from '@playwright/test';
import { decode } from 'fast-png';
import { bake, filesOf, readKit } from '#baker';
import { generate } from '#solver3d';
import { hasShared, sharedPath } from '../../test/shared.ts';
import { DRAWN, test } from './generate.page.ts';

async function tableInNode(...paths: string[]) {
  const files = new Map(paths.map((path) => [path.split('/').at(-1) as string, readFileSync(path)]));
  return bake((await readKit(filesOf(files))).kit);
}

const town = await tableInNode('assets/modules/town/kit/kit.json', 'assets/modules/town/kit/town.glb');
const townInNode = (recipe = {}) => generate(town, { ...town.recipe, size: [8, 6, 8], seed: 3, ...recipe }).world;

test.describe('the three modes give the world that Node gives', () => {
  test('instant', async ({ app }) => {
    await app.open({ mode: 'instant' });
    expect(await app.world()).toEqual(townInNode());
  });

  test('async, paused and resumed', async ({ app }) => {
    await app.open({ mode: 'async', speed: 2 });
    await app.button('Pause').click();
    await app.until('paused');
    await app.untilStill();
    const decided = await app.decidedCells();
    await app.setting('Speed').selectOption({ label: 'full' });
    await app.settle();
    expect(await app.decidedCells()).toBe(decided);
    await app.button('Resume').click();
    expect(await app.world()).toEqual(townInNode());
  });

  test('stepped, with steps taken back', DRAWN, async ({ app }) => {
    await app.open({ mode: 'step' });
    await app.untilStill();
    const first = await app.step('Space');
    const picture = await app.picture();
    const second = await app.step('Space');
    expect(second).toBeGreaterThan(first);
    expect((await app.picture()).equals(picture)).toBe(false);
    expect(await app.step('Shift+Space')).toBe(first);
    expect((await app.picture()).equals(picture)).toBe(true);
    expect(await app.step('Space')).toBe(second);
    await app.step('Shift+Space');
    await app.button('Resume').click();
    expect(await app.world()).toEqual(townInNode());

    const stepped = await app.picture();
    await app.open({ mode: 'instant' });
    await app.until('solved');
    expect((await app.picture()).equals(stepped)).toBe(true);
  });
});

test('a cancelled run stops, and can be run again', async ({ app }) => {
  await app.open({ speed: 2 });
  await app.button('Cancel').click();
  await app.until('cancelled');
  await expect(app.button('Export')).toBeDisabled();
  await app.setting('Speed').selectOption({ label: 'full' });
  await app.button('Run again').click();
  expect(await app.world()).toEqual(townInNode());
});

test('settings go into the address, and the link gives the same world', async ({ app, page }) => {
  await app.open();
  await app.enter('Size', '7X5X9');
  await app.enter('Seed', '11');
  await app.setting('Order').selectOption({ label: 'count' });
  const expected = townInNode({ size: [7, 5, 9], seed: 11, order: 'count' });
  expect(await app.world()).toEqual(expected);
  expect(['size', 'seed', 'order'].map(app.param)).toEqual(['7x5x9', '11', 'count']);
  await page.reload();
  expect(await app.world()).toEqual(expected);
});

test('a preset takes the place of the recipe', async ({ app }) => {
  const [[name, preset]] = Object.entries(town.presets ?? {});
  await app.open();
  await app.setting('Preset').selectOption({ label: name });
  expect(app.param('preset')).toBe(name);
  expect(await app.world()).toEqual(generate(town, { ...preset, seed: Number(app.param('seed')) }).world);
});

test('bad settings are named and not used', async ({ app }) => {
  await app.open({ size: '9999x99x9999', order: '<img src=x>', preset: '__proto__' });
  await expect(app.alerts).toContainText(/size "9999x99x9999".*limit.*order "<img src=x>".*preset "__proto__"/s);
  await app.until('solved');
  const size = town.recipe?.size?.join('x') as string;
  await app.enter('Size', '0x6x8');
  await expect(app.alerts.last()).toContainText('size "0x6x8"');
  await expect(app.setting('Size')).toHaveValue(size);
});

test('the overlays and the cut each change the picture', DRAWN, async ({ app }) => {
  await app.open({ mode: 'step', lastCell: 0, openCells: 0, order: 'entropy' });
  await app.untilStill();
  await app.step('Space');
  await app.fold('View').click();
  const pictures = [await app.picture()];
  for (const overlay of ['Grid bounds', 'Last cell', 'Open cells']) {
    await app.setting(overlay).press('Space');
    pictures.push(await app.picture());
  }
  await app.enter('Layers', '1');
  pictures.push(await app.picture());
  expect(new Set(pictures.map((picture) => picture.toString('base64'))).size).toBe(5);
});

test('the world downloads as a GLB in each layout, and as a picture', DRAWN, async ({ app }) => {
  await app.open({ size: '6x5x6' });
  await app.until('solved');
  const nodeCounts = [];
  for (const layout of ['Nodes', 'Instanced', 'Merged']) {
    const { name, bytes } = await app.export('GLB', layout);
    const gltf = JSON.parse(bytes.toString('utf8', 20, 20 + bytes.readUInt32LE(12)));
    expect([name, Boolean(gltf.extensionsUsed?.includes('EXT_mesh_gpu_instancing'))]).toEqual([
      'town-3.glb',
      layout === 'Instanced',
    ]);
    nodeCounts.push(gltf.nodes.length);
  }
  expect(nodeCounts[2]).toBeLessThan(nodeCounts[0]);

  await app.untilStill();
  const { width, height, data } = decode((await app.download('Save a picture')).bytes);
  expect(await app.canvas.boundingBox()).toMatchObject({ width, height });
  expect(new Set(data).size).toBeGreaterThan(200);
});

test('one can walk in the world, and come back to the same view', DRAWN, async ({ app, page }) => {
  await app.open();
  await app.until('solved');
  const above = await app.picture();
  await app.button('Walk').click();
  await expect.poll(async () => (await app.picture()).equals(above)).toBe(false);
  const street = await app.picture();
  await page.keyboard.press('w', { delay: 1500 });
  expect((await app.picture()).equals(street)).toBe(false);
  await page.keyboard.press('Escape');
  expect((await app.picture()).equals(above)).toBe(true);
});

/** The colour of a picture at a place, which is given in parts of its width and height. */
function colorAt(picture: Buffer, x: number, y: number) {
  const { width, height, channels, data } = decode(picture);
  const at = channels * (Math.floor(y * height) * width + Math.floor(x * width));
  return [...data.subarray(at, at + 3)];
}

const isSea = ([red, green, blue]: number[]) => red < 130 && green > red + 50 && blue > red + 50;

test('a long drag upward leaves the camera above the sea', DRAWN, async ({ app, page }) => {
  await app.open({ size: '22x8x22', seed: 101 });
  await app.until('solved');
  await app.untilStill();
  await page.mouse.move(300, 600);
  await page.mouse.down();
  await page.mouse.move(300, 150);
  await page.mouse.up();
  const picture = await app.picture();
  expect([0.05, 0.95].map((y) => isSea(colorAt(picture, 0.1, y)))).toEqual([false, true]);
});

test('the far sea of a large world has no edges in it', DRAWN, async ({ app }) => {
  await app.open({ size: '64x8x64', seed: 101, mode: 'step', openCells: false, quality: 'high' });
  await app.until('paused');
  const { width, height, channels, data } = decode(await app.picture());
  const green = (x: number, y: number) => data[channels * (y * width + x) + 1];
  const steps = Array.from(
    { length: Math.floor(0.35 * height) },
    (_, y) => green(width / 2, y + 1) - green(width / 2, y),
  );
  expect(Math.max(...steps.map(Math.abs))).toBeLessThan(6);
});

test('distances, rooms and a route are each laid over the world', DRAWN, async ({ app }) => {
  const recipe = JSON.stringify({ constraints: [{ type: 'quest', locks: 1 }] });
  await app.open({ kit: 'dungeon', size: '10x2x10', recipe });
  await app.until('solved');
  const pictures = [await app.picture()];
  for (const label of ['distance', 'rooms', 'route']) {
    await app.setting('Overlay').selectOption({ label });
    await expect.poll(async () => (await app.picture()).equals(pictures.at(-1) as Buffer)).toBe(false);
    pictures.push(await app.picture());
  }
  await expect(app.page.getByText('A diamond is the key')).toBeVisible();
  await app.setting('Overlay').selectOption({ label: 'none' });
  expect((await app.picture()).equals(pictures[0])).toBe(true);
});

test('organic ground gives the world that Node gives, and is not offered instanced', async ({ app }) => {
  await app.open();
  await app.setting('Ground').selectOption({ label: 'organic' });
  expect(await app.world()).toEqual(JSON.parse(JSON.stringify(townInNode({ plan: 'organic' }))));
  await app.button('Export').click();
  await expect(app.button('Merged')).toBeVisible();
  await expect(app.button('Instanced')).toHaveCount(0);
});

test('a time limit makes a run give up, until it is lifted', async ({ app, page }) => {
  await app.open({ size: '24x8x24', timeLimit: 0.001 });
  await app.until('gave-up');
  await expect(page.getByText(/time limit of/).first()).toBeVisible();
  await app.fold('Solver').click();
  await app.enter('Time limit, s', 'auto');
  await app.until('solved');
  await expect(page.getByText(/time limit of/)).toHaveCount(0);
});

test.describe('on a tablet', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 820, height: 600 } });

  test('a finger orbits, walks and looks round', DRAWN, async ({ app, page, context }) => {
    await page.addInitScript('delete Element.prototype.requestPointerLock; delete Document.prototype.exitPointerLock');
    const screen = await context.newCDPSession(page);
    const expectDragToMove = async (from: { x: number; y: number }, to: { x: number; y: number }) => {
      const before = await app.picture();
      await screen.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [from] });
      await screen.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints: [to] });
      await page.waitForTimeout(1000);
      await screen.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      expect((await app.picture()).equals(before)).toBe(false);
    };
    await app.open();
    await app.until('solved');
    await expectDragToMove({ x: 300, y: 350 }, { x: 400, y: 350 });
    const above = await app.picture();
    await app.button('Walk').tap();
    await expect(page.getByText('Drag on the left to walk')).toBeVisible();
    await expect.poll(async () => (await app.picture()).equals(above)).toBe(false);
    await expectDragToMove({ x: 200, y: 400 }, { x: 200, y: 340 });
    await expectDragToMove({ x: 600, y: 400 }, { x: 680, y: 400 });
    await app.button('Walk').tap();
    await expect(app.status).toBeVisible();
  });
});

test.describe('faults', () => {
  test('a lost context is reported, and the world drawn again', DRAWN, async ({ app }) => {
    await app.open();
    await app.until('solved');
    const before = await app.picture();
    await app.canvas.evaluate((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl2')?.getExtension('WEBGL_lose_context')?.loseContext(),
    );
    await expect(app.page.getByText('The graphics were reset')).toBeVisible();
    await expect.poll(async () => (await app.picture()).equals(before)).toBe(true);
  });

  test('without WebGL, that is explained and worlds still export', async ({ app, page }) => {
    await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
    await app.open();
    await expect(page.getByText('needs WebGL 2')).toBeVisible();
    expect(await app.world()).toEqual(townInNode());
  });

  test('a crashed worker is reported, and replaced', async ({ app, page }) => {
    await app.open({ speed: 2 });
    await expect.poll(() => app.decidedCells()).toBeGreaterThan(0);
    await page
      .workers()
      .find((worker) => worker.url().includes('solver.worker'))
      ?.evaluate('setTimeout(() => { throw new Error("staged"); })');
    await expect(app.alerts).toContainText(/worker crashed.*staged/);
    await app.setting('Speed').selectOption({ label: 'full' });
    await app.button('Try again').click();
    expect(await app.world()).toEqual(townInNode());
  });
});

for (const [path, size] of [
  ['marian-city/city.glb', [5, 4, 5]],
  ['blender-steps/steps.glb', [8, 3, 8]],
] as const)
  test(`${path}, dropped on the window, generates in all three modes`, async ({ app }) => {
    test.skip(!hasShared, 'The real kits are not beside the checkout.');
    const file = sharedPath(`kits/${path}`);
    const expected = generate(await tableInNode(file), { size: [...size], seed: 3 }).world;
    // Paused, so that the kit's own, larger size is never drawn.
    await app.open({ mode: 'step' });
    await app.drop(file);
    await expect.poll(() => app.param('kit')).toMatch(/^draft/);
    await app.enter('Size', size.join('x'));
    await app.enter('Seed', '3');
    await app.untilStill();
    await app.step('Space');
    await app.button('Resume').click();
    expect(await app.world()).toEqual(expected);
    for (const mode of ['Async', 'Instant']) {
      await app.button(mode).click();
      expect(await app.world()).toEqual(expected);
    }
  });

test('the first picture needs under 600 kB of gzipped script, workers included', async ({ app, context, request }) => {
  const scripts = new Set<string>();
  context.on('request', (sent) => sent.url().endsWith('.js') && scripts.add(sent.url()));
  await app.open();
  await app.until('solved');
  await app.untilStill();
  const sizes = await Promise.all(
    [...scripts].map(async (url) => gzipSync(await (await request.get(url)).body()).length),
  );
  const total = sizes.reduce((sum, size) => sum + size);
  test.info().annotations.push({ type: 'bytes', description: String(total) });
  expect([...scripts].filter((url) => url.includes('worker')).length).toBeGreaterThanOrEqual(2);
  expect(total).toBeLessThan(600_000);
});
