import { expect } from '@playwright/test';
import { unzipSync, zipSync } from 'fflate';
import { bytesOf, glbOf, sockets } from '../../packages/baker/test/support/models.ts';
import { StudioPage, smallKit, test, writeFolder } from './studio.page.ts';

const zippedWeight = async (studio: StudioPage) => {
  const kitJson = unzipSync((await studio.downloadKit('a zip')).bytes)['kit.json'];
  return JSON.parse(new TextDecoder().decode(kitJson)).modules.tower.weight;
};

test('a bad kit gets a message that names the cause, and the open kit stays', async ({ studio }) => {
  const kit = await smallKit();
  await studio.openKit(kit);
  await studio.choose({ 'bad.glb': await glbOf([{ name: 'Arch', extras: { socket_north: '3x' } }]) });
  await expect(studio.alerts.last()).toContainText('bad.glb, module "Arch", north face');
  await studio.choose({ 'cut.glb': bytesOf(kit['wall.glb']).slice(0, 200) });
  await expect(studio.alerts.last()).toContainText('cut.glb');
  await studio.choose({ 'cut.ZIP': 'PK' });
  await expect(studio.alerts.last()).toContainText('cut.ZIP');
  await expect(studio.card('wall')).toBeVisible();
});

test('a zip with a top folder opens, and stays in the kit menu until it is deleted', async ({ studio, page }) => {
  const model = bytesOf((await smallKit())['wall.glb']);
  await studio.openKit({ 'Pack.zip': zipSync({ 'pack/Wall.GLB': model, '__MACOSX/pack/._Wall.GLB': bytesOf('x') }) });
  await studio.untilSaved();
  await studio.visit();
  await studio.kitName().click();
  await page.getByRole('button', { name: /^Pack/ }).click();
  await expect(studio.kitName()).toHaveText('Pack');
  const link = page.url();
  await studio.visit();
  await studio.kitName().click();
  await studio.button('Delete Pack').click();
  await studio.button('Delete').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await page.goto(link);
  await expect(studio.alerts).toContainText('not saved in this browser');
  await expect(studio.kitName()).toHaveText('town');
});

test('a folder dropped on the window opens, sub-folders included', async ({ studio, page, context }) => {
  const { 'wall.glb': wall, ...others } = await smallKit();
  const data = {
    items: [],
    files: [writeFolder({ ...others, 'Mauern & Türme/wall.glb': wall })],
    dragOperationsMask: 1,
  };
  await studio.visit();
  const pointer = await context.newCDPSession(page);
  for (const type of ['dragEnter', 'dragOver'] as const)
    await pointer.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
  await expect(page.getByText('Drop to open as a kit')).toBeVisible();
  await pointer.send('Input.dispatchDragEvent', { type: 'drop', x: 400, y: 300, data });
  await expect(studio.kitName()).toHaveText('kit');
  await studio.show('Modules');
  await expect(page.locator('.gallery .card-caption')).toHaveText(['wall', 'air', 'tower']);
});

test('an edited bundled kit becomes a draft, and the original stays', async ({ studio, page }) => {
  await studio.visit();
  await studio.type('Name of socket 1', 'renamed');
  await studio.untilSaved();
  await page.reload();
  await expect(studio.field('Name of socket 1')).toHaveValue('renamed');
  await studio.visit();
  await expect(studio.field('Name of socket 1')).not.toHaveValue('renamed');
});

test('a second tab cannot overwrite the first unasked', async ({ studio, page, context }) => {
  await studio.openKit(await smallKit());
  await studio.untilSaved();
  const second = new StudioPage(await context.newPage());
  await second.page.goto(page.url());
  await expect(second.field('Weight')).toHaveValue('1');
  await studio.type('Weight', '4');
  await studio.untilSaved();
  await second.type('Weight', '5');
  await expect(second.alerts).toContainText('changed elsewhere');
  await second.button('Load theirs').click();
  await expect(second.field('Weight')).toHaveValue('4');
  await second.untilSaved();
});

test('full storage is shown, and the edit is saved once there is room', async ({ studio, page }) => {
  await studio.openKit(await smallKit());
  await studio.untilSaved();
  const makeRoom = await page.evaluateHandle(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('', 'QuotaExceededError');
    };
    return () => Object.assign(IDBObjectStore.prototype, { put });
  });
  await studio.type('Weight', '4');
  await expect(studio.alerts).toContainText('storage is full');
  await makeRoom.evaluate((run) => void run());
  await studio.button('Save again').click();
  await studio.untilSaved();
  await page.reload();
  await expect(studio.field('Weight')).toHaveValue('4');
});

test('with storage forbidden, edits stay, download, and are not dropped for another kit unasked', async ({
  studio,
  page,
}) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('The operation is insecure.', 'SecurityError');
    };
  });
  await studio.openKit(await smallKit());
  await studio.type('Weight', '4');
  await expect(studio.alerts).toContainText('Could not save');
  await studio.kitName().click();
  await page.getByRole('button', { name: 'town', exact: true }).click();
  await expect(studio.button('Discard them and open')).toBeVisible();
  expect(await zippedWeight(studio)).toBe(4);
});

test('a baker that crashes is reported and replaced, with no edit lost', async ({ studio, page }) => {
  await studio.openKit(await smallKit());
  await expect(studio.neighbours()).toHaveCount(3);
  const [baker] = page.workers().filter((worker) => worker.url().includes('baker'));
  await baker.evaluate(() => {
    const crash = (event: MessageEvent) => {
      if (event.data.path?.[0] !== 'bake') return;
      event.stopImmediatePropagation();
      throw new Error('staged');
    };
    addEventListener('message', crash, { capture: true });
    // Where capture does not come first, no answer may overtake the crash.
    self.postMessage = () => {};
  });
  await studio.setSocket('East', '2s');
  await expect(studio.alerts).toContainText('The baker stopped unexpectedly');
  await studio.button('Bake again').click();
  await expect(studio.alerts).toHaveCount(0);
  await expect(studio.neighbours()).toHaveCount(1);
  await expect(studio.face('East')).toHaveText('East 2s');
});

test('without WebGL, the stage says so and editing goes on', async ({ studio, page }) => {
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await studio.openKit(await smallKit());
  await expect(studio.region('Stage')).toContainText('no WebGL');
  await studio.type('Weight', '4');
  expect(await zippedWeight(studio)).toBe(4);
});

test('the stage is drawn again after its WebGL context is lost', async ({ studio }) => {
  await studio.openKit(await smallKit());
  await expect(studio.face('East')).toBeVisible();
  const canvas = studio.region('Stage').locator('canvas');
  const context = await canvas.evaluateHandle((element: HTMLCanvasElement) =>
    element.getContext('webgl2')?.getExtension('WEBGL_lose_context'),
  );
  await expect(studio.region('Live preview')).toContainText('×');
  const before = await canvas.screenshot();
  const isAsBefore = async () => before.equals(await canvas.screenshot());
  await context.evaluate((extension) => extension?.loseContext());
  await expect.poll(isAsBefore).toBe(false);
  await context.evaluate((extension) => extension?.restoreContext());
  await expect.poll(isAsBefore).toBe(true);
});

test('names that look like markup, code or paths stay text', async ({ studio, page }) => {
  const names = ['<img src=x onerror=alert(1)>', '__proto__', '../x', 'constructor'];
  const model = await glbOf(
    names.map((name) => ({ name, mesh: 1, extras: { ...sockets('1s'), socket_top: '3', tags: name } })),
  );
  const table = { 1: { name: names[0], color: 'url(x)' }, 3: { name: names[1], color: '__proto__' } };
  const requests: string[] = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  await studio.openKit({ '<b>.glb': model, 'kit.json': { sockets: table } });
  await expect(page.locator('.gallery .card-caption')).toHaveText(names);
  await studio.card('__proto__').click();
  await studio.type('Weight', '4');
  await studio.neighbours().filter({ hasText: '../x' }).first().click();
  await studio.press('Control+d');
  await studio.untilSaved();
  await page.reload();
  await studio.card('__proto__-copy').click();
  await expect(studio.field('Weight')).toHaveValue('4');
  await studio.press('p');
  for (const view of ['Sockets', 'Prototypes']) {
    await studio.show(view);
    await expect(page.locator('.view .card-caption').getByText(names[0]).first()).toBeVisible();
  }
  await expect(page.locator('main img')).toHaveCount(0);
  expect(requests).not.toContain('/x');
  expect((await studio.downloadKit('a zip')).name).toBe('_b_.zip');
});
