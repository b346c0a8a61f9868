import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { StudioPage } from '../../app/e2e/studio.page.ts';
import { startStudio } from '../../packages/baker/src/cli/studio-server.ts';
import { PORT, pageThatDrawsNothing } from '../support/browser.ts';
import { elapsed } from '../support/timing.ts';
import type { Input, Timings } from './inputs.ts';

const SOLVED = '.run-status[data-status=solved]';
const PREVIEWED = '.preview output[aria-busy=false]';

/** One visit, in which each feature is used once: from the user's action to its result on the page. */
export async function timeApp({ folder }: Input): Promise<Timings> {
  const server = await startStudio('app/dist', PORT);
  const page = await pageThatDrawsNothing();
  const studio = new StudioPage(page);
  // A locator's own waiting looks only twice a second.
  const until = (selector: string): Promise<unknown> =>
    page.waitForFunction(`document.querySelector(${JSON.stringify(selector)})`, undefined, { polling: 5 });
  const timings: Timings = {};

  /** Times an action until `result` appears on the page; if it is there already, until it appears anew. */
  async function time(feature: keyof Timings, action: () => Promise<unknown>, result: string): Promise<void> {
    await page.evaluate(`{
      const isThere = () => Boolean(document.querySelector(${JSON.stringify(result)}));
      let hasGone = !isThere();
      globalThis.arrival = new Promise((resolve) =>
        new MutationObserver(() => (isThere() ? hasGone && resolve() : (hasGone = true)))
          .observe(document, { subtree: true, childList: true, attributes: true }));
      undefined;
    }`);
    timings[feature] = await elapsed(() => action().then(() => page.evaluate('arrival')));
  }

  try {
    timings['start-up'] = await elapsed(async () => {
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/?quality=low`);
      await until(SOLVED);
    });
    await studio.untilStill();
    await time('load', () => page.setInputFiles('#pick-folder', join(folder, 'kit')), SOLVED);
    await studio.untilStill();
    await time('generate', () => studio.enter('Seed', '2'), SOLVED);
    await studio.untilStill();
    await studio.button('Export').click();
    timings.export = await elapsed(() => studio.download('Download'));
    for (const button of ['Edit', 'Box', 'Select the middle']) await studio.button(button).click();
    await time('edit', () => studio.press('x'), '[data-busy=false]');
    await studio.button('Edit').click();
    await studio.untilStill();
    await time('constrain', () => studio.setting('Preset').selectOption({ label: 'connected' }), SOLVED);
    await studio.show('Modules');
    await page.locator('.gallery .card').first().click();
    await until(PREVIEWED);
    await time('bake', () => studio.type('Weight', '7'), PREVIEWED);
    await time('check', () => studio.press('p'), '.problems:not(:has(.spinner))');
    await studio.press('p');
    await time('infer', () => studio.show('Infer'), '.infer-sockets ul[aria-busy=false]');
    await studio.show('Learn');
    await until('#pick-scene');
    await time('learn', () => page.setInputFiles('#pick-scene', join(folder, 'world.glb')), '.lesson:not(.alone)');
    return timings;
  } finally {
    await page.context().browser()?.close();
    server.close();
  }
}
