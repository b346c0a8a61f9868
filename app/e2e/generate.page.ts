import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

/** Marks a test that looks at what WebGL has drawn. */
export const DRAWN = { tag: '@drawn' };

/** Filling triangles in software is most of what a test costs. Everything up to that still runs, shaders included. */
const SKIP_DRAWING = `
  const gl = WebGL2RenderingContext.prototype;
  const { getExtension } = gl;
  for (const call of ['drawArrays', 'drawElements', 'drawElementsInstanced', 'blitFramebuffer']) gl[call] = () => {};
  gl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    return name === 'WEBGL_multi_draw' && extension ? { multiDrawElementsWEBGL() {} } : extension;
  };`;

/** The Generate view, as a user meets it. */
export class GeneratePage {
  readonly status: Locator;
  readonly canvas: Locator;
  readonly alerts: Locator;

  constructor(readonly page: Page) {
    this.status = page.locator('.run-status');
    this.canvas = page.locator('.stage canvas');
    this.alerts = page.getByRole('alert');
  }

  /** Opens a small world, drawn cheaply, unless the parameters say otherwise. */
  async open(params: Record<string, string | number> = {}) {
    const all = Object.entries({ size: '8x6x8', seed: 3, quality: 'low', ...params });
    await this.page.goto(`/?${new URLSearchParams(all.map(([name, value]) => [name, String(value)]))}`);
    await expect(this.status).toBeVisible();
  }

  param = (name: string) => new URL(this.page.url()).searchParams.get(name);

  button = (name: string) => this.page.getByRole('button', { name, exact: true });

  setting = (label: string) => this.page.getByRole('region', { name: 'Settings' }).getByLabel(label, { exact: true });

  fold = (title: string) => this.page.locator('.settings summary', { hasText: title });

  async enter(label: string, text: string) {
    await this.setting(label).fill(text);
    await this.setting(label).press('Enter');
    await this.setting(label).blur();
  }

  until = (status: string) => expect(this.status).toHaveAttribute('data-status', status);

  async decidedCells() {
    const [, count] = /([\d,]+) (?:of [\d,]+ )?cells?/.exec(await this.status.innerText()) ?? [];
    return Number(count?.replaceAll(',', ''));
  }

  /** Presses a key, and waits for the number of decided cells to change. */
  async step(keys: 'Space' | 'Shift+Space') {
    const before = await this.decidedCells();
    await this.page.keyboard.press(keys);
    await expect.poll(() => this.decidedCells()).not.toBe(before);
    return this.decidedCells();
  }

  untilStill = () => expect(this.page.locator('.stage')).toHaveAttribute('aria-busy', 'false');

  /** Waits until the scene has taken in all that has happened. */
  async settle() {
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    await this.untilStill();
  }

  /** The scene once it rests, without the controls that float over it. */
  async picture() {
    expect(base.info().tags, 'A test that looks at the picture must ask for it.').toContain(DRAWN.tag);
    await this.settle();
    return this.canvas.screenshot({ style: '.generate > :not(.stage), .toasts { display: none }' });
  }

  async drop(path: string) {
    const file = { name: basename(path), base64: (await readFile(path)).toString('base64') };
    const dataTransfer = await this.page.evaluateHandle(({ name, base64 }) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name));
      return transfer;
    }, file);
    await this.page.dispatchEvent('body', 'drop', { dataTransfer });
  }

  /** The next worker of this name to start crashes at its first call. */
  sabotage = (worker: string) =>
    this.page.route(
      `**/${worker}.worker*`,
      (route) =>
        route.fulfill({ contentType: 'text/javascript', body: 'onmessage = () => { throw Error("staged"); }' }),
      { times: 1 },
    );

  /** From the next load on, as in a browser that is set to keep nothing. */
  forbidStorage = () =>
    this.page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException('The operation is insecure.', 'SecurityError');
      };
    });

  /** Whether the browser would ask before the page is left. */
  isGuarded = () => this.page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));

  /** Presses Tab until this has the focus. */
  async tabTo(target: Locator) {
    await expect(target).toBeAttached();
    const hasFocus = () => target.evaluate((element) => element === document.activeElement);
    for (let stops = 0; stops < 80 && !(await hasFocus()); stops++) await this.page.keyboard.press('Tab');
    await expect(target).toBeFocused();
  }

  async download(button: string) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  async export(...choices: string[]) {
    await this.button('Export').click();
    for (const choice of choices) await this.button(choice).click();
    return this.download('Download');
  }

  async world() {
    await this.until('solved');
    return JSON.parse((await this.export('JSON')).bytes.toString());
  }
}

/**
 * Every test also fails on a shader that will not compile, a request that leaves this computer, or an uncaught error
 * other than a crash that it staged.
 */
export const test = base.extend<{ app: GeneratePage }>({
  page: async ({ page, context, baseURL }, use, { tags }) => {
    if (!tags.includes(DRAWN.tag)) await context.addInitScript(SKIP_DRAWING);
    const faults: string[] = [];
    const ownHost = new URL(baseURL as string).hostname;
    await context.route(
      ({ protocol, hostname }) => protocol.startsWith('http') && hostname !== ownHost,
      (route) => {
        faults.push(`A request for ${route.request().url()}`);
        return route.abort();
      },
    );
    page.on('pageerror', ({ message }) => message.includes('staged') || faults.push(message));
    page.on('console', (message) => /Shader Error|GL_INVALID/.test(message.text()) && faults.push(message.text()));
    await use(page);
    expect(faults).toEqual([]);
  },
  app: ({ page }, use) => use(new GeneratePage(page)),
});
