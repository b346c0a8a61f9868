import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { DRAWN } from './generate.page.ts';
import { type StudioPage, smallKit, test } from './studio.page.ts';

const zippedWeight = async (studio: StudioPage) => {
  const kitJson = unzipSync((await studio.downloadKit('a zip')).bytes)['kit.json'];
  return JSON.parse(new TextDecoder().decode(kitJson)).modules.tower.weight;
};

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
  await studio.forbidStorage();
  await studio.openKit(await smallKit());
  await studio.type('Weight', '4');
  await expect(studio.alerts).toContainText('Could not save');
  expect(await studio.isGuarded()).toBe(true);
  await studio.kitName().click();
  await page.getByRole('button', { name: 'labyrinth', exact: true }).click();
  await expect(studio.button('Discard them and open')).toBeVisible();
  expect(await zippedWeight(studio)).toBe(4);
});

test('a baker that crashes is reported and replaced, with no edit lost', async ({ studio, page }) => {
  await studio.openKit(await smallKit());
  await expect(studio.neighbours()).toHaveCount(3);
  // The first, as the checker is a baker too.
  const baker = page.workers().find((worker) => worker.url().includes('baker'));
  await baker?.evaluate('postMessage = () => {}; onmessage = () => { throw Error("staged"); }; undefined');
  await studio.setSocket('East', '2s');
  await expect(studio.alerts).toContainText('The baker crashed');
  await studio.button('Bake again').click();
  await expect(studio.alerts).toHaveCount(0);
  await expect(studio.neighbours()).toHaveCount(1);
  await expect(studio.face('East')).toHaveText('East 2s');
});

test('without WebGL, the stage says so and editing goes on', async ({ studio, page }) => {
  await page.addInitScript(() => Object.assign(HTMLCanvasElement.prototype, { getContext: () => null }));
  await studio.openKit(await smallKit());
  await expect(studio.region('Stage')).toContainText('needs WebGL 2');
  await studio.type('Weight', '4');
  expect(await zippedWeight(studio)).toBe(4);
});

test('a checker that crashes is reported, and checks again', async ({ studio }) => {
  await studio.startWith(await smallKit(), 'generate');
  await studio.sabotage('baker');
  await studio.button('Problems').click();
  await expect(studio.region('Problems')).toContainText('The checker crashed');
  await studio.button('Try again').click();
  await expect(studio.region('Problems')).toContainText('Sockets match, shapes don’t');
});

for (const [view, worker, region] of [
  ['infer', 'inference', 'Proposed sockets'],
  ['learn', 'learner', 'Example'],
])
  test(`a crash of the ${worker} is reported, and the view comes back`, async ({ studio, page }) => {
    await studio.sabotage(view);
    await studio.visit('/?kit=labyrinth', view);
    await expect(page.getByText(`The ${worker} crashed`)).toBeVisible();
    await studio.button('Try again').click();
    await expect(studio.region(region)).toBeVisible();
  });

test(
  'when the graphics are reset, that is reported and the stage and the thumbnails are drawn again',
  DRAWN,
  async ({ studio, page }) => {
    await page.addInitScript(`
    const { getContext } = HTMLCanvasElement.prototype;
    window.contexts = new Set();
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      const context = getContext.call(this, kind, ...rest);
      if (kind === 'webgl2') contexts.add(context);
      return context;
    };`);
    const picture = () => studio.region('Stage').screenshot({ style: '.toasts { display: none }' });
    const hasThumbnail = (name: string) =>
      studio
        .card(name)
        .locator('canvas')
        .evaluate((canvas: HTMLCanvasElement) =>
          canvas.getContext('2d')?.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
        );
    await studio.openKit(await smallKit());
    await studio.untilPreviewed();
    await expect(studio.face('East')).toBeVisible();
    await expect.poll(() => hasThumbnail('tower')).toBe(true);
    const before = await picture();
    await page.evaluate(`for (const context of contexts) context.getExtension('WEBGL_lose_context')?.loseContext()`);
    await expect(page.getByText('The graphics were reset')).toBeVisible();
    await expect.poll(async () => before.equals(await picture())).toBe(true);
    await studio.press('Control+d');
    await expect.poll(() => hasThumbnail('tower-copy')).toBe(true);
  },
);
