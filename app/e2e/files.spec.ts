import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { KHRMaterialsUnlit, KHRTextureBasisu } from '@gltf-transform/extensions';
import { expect } from '@playwright/test';
import { decode, encode } from 'fast-png';
import { zipSync } from 'fflate';
import { COMPRESSORS, compressed } from '../../packages/baker/test/support/compress.ts';
import { bytesOf, documentOf, glbOf, io, sockets } from '../../packages/baker/test/support/models.ts';
import { DRAWN } from './generate.page.ts';
import { smallKit, test, writeFolder } from './studio.page.ts';

// The KTX2 fixtures hold the same picture, as Basis Universal encodes it.
const TEXELS = Array.from({ length: 16 }, (_, x) => (x < 8 ? [255, 0, 0, 255] : [0, 255, 0, 255]));
const RED_GREEN = encode({ width: 16, height: 1, data: Uint8Array.from(TEXELS.flat()) });

/** A module whose only colours are those of its texture, red on the left and green on the right. */
function painted(image: Uint8Array, mimeType: string) {
  const document = documentOf([{ name: 'Rock', extras: sockets(), children: [{ mesh: 1 }] }]);
  const root = document.getRoot();
  root.listMeshes()[0].listPrimitives()[0].getAttribute('COLOR_0')?.dispose();
  root
    .listMaterials()[0]
    .setBaseColorTexture(document.createTexture().setImage(image).setMimeType(mimeType))
    .setExtension('KHR_materials_unlit', document.createExtension(KHRMaterialsUnlit).createUnlit());
  if (mimeType === 'image/ktx2') document.createExtension(KHRTextureBasisu).setRequired(true);
  return document;
}

/** The share of a picture's pixels in which one channel is strong and the other two weak. */
function shareOf(png: Buffer, channel: number) {
  const { data, channels, width, height } = decode(png);
  let count = 0;
  for (let at = 0; at < data.length; at += channels)
    count += Number([0, 1, 2].every((each) => (each === channel ? data[at + each] > 180 : data[at + each] < 100)));
  return count / (width * height);
}

const PACKINGS = [
  ...COMPRESSORS.map((name) => [name, () => compressed(painted(RED_GREEN, 'image/png'), name)] as const),
  ...['etc1s', 'uastc'].map((codec) => {
    const image = readFileSync(`app/e2e/fixtures/red-green.${codec}.ktx2`);
    return [`KTX2 (${codec})`, () => io.writeBinary(painted(new Uint8Array(image), 'image/ktx2'))] as const;
  }),
];

for (const [packing, pack] of PACKINGS)
  test(
    `a model packed with ${packing} is drawn with its texture, by no decoder but its own`,
    DRAWN,
    async ({ studio, context }) => {
      const decoders: string[] = [];
      context.on('request', (request) =>
        decoders.push(...(/(draco|basis)(?=.*\.wasm$)/.exec(request.url())?.slice(1) ?? [])),
      );
      await studio.startWith(
        {
          'rock.glb': await pack(),
          'kit.json': { recipe: { size: [1, 1, 1], pins: [{ at: [0, 0, 0], module: 'Rock', turn: 0 }] } },
        },
        'generate',
      );
      await studio.until('solved');
      const picture = await studio.picture();
      expect(Math.min(shareOf(picture, 0), shareOf(picture, 1))).toBeGreaterThan(0.005);
      expect(decoders).toEqual({ Draco: ['draco'], KTX2: ['basis'] }[packing.split(' ')[0]] ?? []);
    },
  );

test('a glTF 1.0 model opens, with its buffer beside it', async ({ studio }) => {
  await studio.openKit('packages/baker/test/fixtures/gltf-1');
  await expect(studio.card('Wall')).toBeVisible();
  await expect(studio.face('East')).toHaveText('East 1s');
});

test('a missing texture is a warning, and a kit.json may be typed as people do', async ({ studio, page }) => {
  const blender = (name: string) => readFileSync(`packages/baker/test/fixtures/blender/${name}`);
  await studio.openKit({
    'Tür 100%.GLTF': blender('separate.gltf'),
    'separate.bin': blender('separate.bin'),
    'kit.json': '\ufeff{\r\n"cellSize": ["2", "3", "2"]\r\n}',
  });
  await expect(page.locator('.toast[data-tone="warning"]')).toContainText(/brick.*wall\.png.*is missing/);
  await studio.button('Kit settings').click();
  await expect(studio.field('Cell size Y')).toHaveValue('3');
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

test('a bad kit gets a message that names the cause, and the open kit stays', async ({ studio, baseURL }) => {
  const kit = await smallKit();
  const gltf = (rest: object) => ({ asset: { version: '2.0' }, scenes: [{ nodes: [0] }], nodes: [{}], ...rest });
  const withBuffer = (uri: string) => gltf({ buffers: [{ uri, byteLength: 4 }] });
  await studio.openKit(kit);
  for (const [files, cause] of [
    [
      { 'bad.glb': await glbOf([{ name: 'Arch', extras: { socket_north: '3x' } }]) },
      'bad.glb, module "Arch", north face',
    ],
    [{ 'cut.glb': bytesOf(kit['wall.glb']).slice(0, 200) }, /cut\.glb.*cut off/],
    [{ 'cut.ZIP': 'PK' }, /cut\.ZIP.*cut off/],
    [{ 'ring.gltf': gltf({ nodes: [{ children: [1] }, { children: [0] }] }) }, /ring\.gltf.*cycle/],
    [{ 'up.gltf': withBuffer('../x.bin') }, /up\.gltf.*\.\.\/x\.bin/],
    [{ 'net.gltf': withBuffer(`${baseURL}/x.bin`) }, /net\.gltf.*http/],
    [{ ...kit, 'kit.json': { format: 'mortise-kit', version: 2 } }, /kit\.json.*version 2/],
    [{ 'later.json': { format: 'mortise-world', version: 2 } }, /later\.json.*version 2/],
  ] as const) {
    await studio.choose(files);
    await expect(studio.alerts.last()).toContainText(cause);
  }
  await expect(studio.card('wall')).toBeVisible();
});

test('files past a limit are refused unread, as a kit and as an example', async ({ studio, page }) => {
  const folder = writeFolder({ 'a.glb': '', 'b.glb': '', 'c.glb': '', 'huge.glb': '' });
  // Sparse, and so no burden to the disk.
  const sized = (name: string, megabytes: number) => {
    truncateSync(join(folder, name), megabytes * 2 ** 20);
    return join(folder, name);
  };
  await studio.startWith(await smallKit(), 'learn');
  await page.evaluate('Blob.prototype.arrayBuffer = () => { throw Error("It was read."); }; undefined');
  await page.setInputFiles(
    '#pick-files',
    ['a.glb', 'b.glb', 'c.glb'].map((name) => sized(name, 400)),
  );
  await expect(studio.alerts).toContainText('1,200 MB; the limit is 1,024 MB');
  for (const picker of ['files', 'additions', 'scene']) {
    await studio.button('Dismiss').click();
    await page.setInputFiles(`#pick-${picker}`, sized('huge.glb', 513));
    await expect(studio.alerts).toContainText('huge.glb takes 513 MB; the limit is 512 MB');
  }
  await studio.button('Dismiss').click();
  await page.locator('#pick-files').evaluate((input) => {
    const value = Array.from({ length: 50_001 }, (_, index) => ({ name: `${index}.glb`, size: 1 }));
    Object.defineProperty(input, 'files', { value }).dispatchEvent(new Event('change', { bubbles: true }));
  });
  await expect(studio.alerts).toContainText('at most 50,000 files');
});

test('a link with a huge size is refused, however it is given and wherever it would be drawn', async ({
  app,
  page,
}) => {
  await app.open({ kit: 'labyrinth', size: '1x2x1', xSize: 1024, ySize: 1024 });
  await expect(app.alerts).toContainText('1024x2x1024 is too large');
  await page.goto(`/?kit=labyrinth#${new URLSearchParams({ recipe: '{"size":[4096,1,4096]}' })}`);
  await expect(app.alerts).toContainText('4096x1x4096 is too large');
  await app.button('Compare twelve seeds').click();
  await expect(app.alerts).toHaveText([/too large/, /too large/]);
  await page.goto('/?kit=labyrinth&endless&size=1x1000000x1');
  await expect(page.getByText('1000000 layers is too high')).toBeVisible();
  expect(page.workers().filter((worker) => /solver|endless/.test(worker.url()))).toEqual([]);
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
  for (const view of ['Sockets', 'Prototypes', 'Learn']) {
    await studio.show(view);
    await expect(page.locator('.view .card-caption').getByText(names[0]).first()).toBeVisible();
  }
  await studio.show('Generate');
  await studio.enter('Size', '2x1x2');
  await studio.button('Recipe').click();
  await studio.field('Weigh a module or tag').selectOption({ label: '__proto__' });
  await studio.button('Save').click();
  await studio.button('As a preset…').click();
  await page.keyboard.type(names[0]);
  await studio.press('Enter');
  await expect.poll(() => studio.param('preset')).toBe(names[0]);
  await studio.untilSaved();
  await page.reload();
  await expect(studio.setting('Preset').locator(':checked')).toHaveText(names[0]);
  expect(Object.entries((await studio.world()).recipe.weights)).toEqual([['__proto__', 2]]);
  await expect(page.locator('main img')).toHaveCount(0);
  expect(requests).not.toContain('/x');
  expect((await studio.downloadKit('a zip')).name).toBe('_b_.zip');
});
