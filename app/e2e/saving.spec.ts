import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { unzipSync } from 'fflate';
import { StudioPage, smallKit, test } from './studio.page.ts';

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

// The fixture is all that release 0.1.0 left in IndexedDB after a kit and one of its worlds were edited.
test('a draft and an edited world that 0.1.0 saved open whole', async ({ studio, page }) => {
  const { link, stores } = JSON.parse(readFileSync('app/e2e/fixtures/browser-0.1.0.json', 'utf8'));
  await page.route('**/blank', (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto('/blank');
  await page.evaluate(async (stores) => {
    const bytesOf = (base64: string) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    for (const { database, store, entries } of stores) {
      const opening = indexedDB.open(database);
      opening.onupgradeneeded = () => {
        const made = opening.result.createObjectStore(store);
        for (const { key, value, files } of entries)
          made.put(value ?? new Map(files.map(([path, base64]) => [path, bytesOf(base64)])), key);
      };
      await new Promise((resolve) => opening.addEventListener('success', resolve));
    }
  }, stores);
  const [[draft, { files }], [, world]] = stores.map(({ entries }) => entries);

  await page.goto(`/${link}`);
  expect(await studio.world()).toEqual(world.value);
  await expect(page.locator('.toast')).toHaveCount(0);
  const { 'kit.json': kitFile, ...models } = unzipSync((await studio.downloadKit('a zip')).bytes);
  expect(JSON.parse(new TextDecoder().decode(kitFile))).toEqual(JSON.parse(draft.value.text));
  expect(Object.entries(models).map(([path, bytes]) => [path, Buffer.from(bytes).toString('base64')])).toEqual(files);
  await studio.show('Modules');
  await studio.type('Weight', '9');
  await studio.untilSaved();
});
