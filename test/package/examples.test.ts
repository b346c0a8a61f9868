import { spawn } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, expect as expectInPage, type Page } from '@playwright/test';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import config from '../../playwright.config.ts';
import { env, run } from './shell.ts';

const [scratch, clone, tarball] = [inject('scratch'), inject('clone'), inject('tarball')];
const patiently = expectInPage.configure({ timeout: 90_000 });

async function findLanterns(page: Page) {
  const status = page.locator('output');
  await patiently(status).toHaveText(/Lanterns: 0 of 5 · in cell \d/);
  const before = await status.innerText();
  await page.keyboard.down('ArrowUp');
  await patiently(status).not.toHaveText(before);
}

const glide = (page: Page) => patiently(page.locator('output')).toHaveText(/Rings: [1-9]/);

/** Starts a project's own Vite on a free port, until the test ends, and gives its address. */
async function serve(project: string, command: string) {
  const words = [command, '--host', '127.0.0.1', '--port', '0'];
  const server = spawn('node_modules/.bin/vite', words, { cwd: project, env: { ...env, NO_COLOR: '1' } });
  onTestFinished(() => void server.kill());
  let printed = '';
  for (const stream of [server.stdout, server.stderr]) stream.on('data', (text) => (printed += text));
  await expect.poll(() => printed, { timeout: 60_000 }).toMatch(/http:\S+\//);
  return /http:\S+\//.exec(printed)?.[0] as string;
}

describe.each([
  ['three', 'solver.worker', findLanterns],
  ['react', 'solver.worker', glide],
])('the %s example', (name, worker, play) => {
  const project = join(scratch, `example-${name}`);
  beforeAll(async () => {
    cpSync(join(clone, 'examples', name), project, { recursive: true });
    await run(project, 'npm', 'install', '--no-audit', '--no-fund', tarball);
    await run(project, 'npm', 'run', 'build');
  });

  test('has React only if it asks for it', () =>
    expect(existsSync(join(project, 'node_modules/react'))).toBe(name === 'react'));

  test.each(['preview', 'dev'])('can be played under "vite %s"', async (command) => {
    const browser = await chromium.launch(config.use?.launchOptions);
    onTestFinished(() => browser.close());
    const page = await browser.newPage({ viewport: { width: 480, height: 300 } });
    const faults: string[] = [];
    page.on('pageerror', ({ message }) => faults.push(message));
    page.on(
      'console',
      (message) => /Multiple instances|Shader Error/.test(message.text()) && faults.push(message.text()),
    );
    await page.goto(await serve(project, command));
    await play(page).finally(() => expect(faults).toEqual([]));
    expect(page.workers().map((each) => each.url())).toContainEqual(expect.stringContaining(worker));
    // A picture of plain sky packs into a few kilobytes.
    expect((await page.screenshot({ style: 'p { display: none }' })).length).toBeGreaterThan(20_000);
  });
});
