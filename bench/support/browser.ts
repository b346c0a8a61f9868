import { chromium, type Page } from '@playwright/test';
import config from '../../playwright.config.ts';

/** Where a benchmark serves the app; any free port, unless one is set. */
export const PORT = Number(process.env.MORTISE_TEST_PORT ?? 0);

/**
 * A page in a new browser, whose calls that draw are dropped, as if the graphics were endlessly fast. All that leads up
 * to them stays, pop-in included.
 */
export async function pageThatDrawsNothing(): Promise<Page> {
  const page = await (await chromium.launch(config.use?.launchOptions)).newPage();
  await page.addInitScript(`
    const gl = WebGL2RenderingContext.prototype, { getExtension } = gl;
    for (const name of ['drawArrays', 'drawElements', 'clear', 'blitFramebuffer']) gl[name] = () => {};
    gl.getExtension = function (name) {
      const extension = name === 'WEBGL_debug_renderer_info' ? null : getExtension.call(this, name);
      return name === 'WEBGL_multi_draw' ? { multiDrawElementsWEBGL() {} } : extension;
    };`);
  return page;
}
