import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { test as base, expect, type Locator, type Page } from '@playwright/test';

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

  async enter(label: string, text: string) {
    await this.setting(label).fill(text);
    await this.setting(label).press('Enter');
    await this.setting(label).blur();
  }

  until = (status: string) => expect(this.status).toHaveAttribute('data-status', status);

  async decidedCells() {
    const [, count] = /([\d,]+) (?:of [\d,]+ )?cells/.exec(await this.status.innerText()) ?? [];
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

  /** The scene once it rests, without the controls that float over it. */
  async picture() {
    await this.page.evaluate(
      () => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))),
    );
    await this.untilStill();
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

/** Every test also fails on an uncaught error, a shader that will not compile, or a request to another origin. */
export const test = base.extend<{ app: GeneratePage }>({
  app: async ({ page, context, baseURL }, use) => {
    const faults: string[] = [];
    const isOwn = (url: string) => url.startsWith('data:') || new URL(url).origin === new URL(baseURL as string).origin;
    await context.route(
      ({ href }) => !isOwn(href),
      (route) => {
        faults.push(`A request for ${route.request().url()}`);
        return route.abort();
      },
    );
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on('console', (message) => /Shader Error|GL_INVALID/.test(message.text()) && faults.push(message.text()));
    await use(new GeneratePage(page));
    expect(faults).toEqual([]);
  },
});
