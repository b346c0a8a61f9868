import { spawn } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect as expectInPage, type Page } from '@playwright/test';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { chromiumPage } from './browser.ts';
import { env, run } from './shell.ts';

const [scratch, clone, tarball] = [inject('scratch'), inject('clone'), inject('tarball')];
const patiently = expectInPage.configure({ timeout: 90_000 });

async function crawl(page: Page, address: string) {
  await page.addInitScript({ path: join(import.meta.dirname, 'crawler.js') });
  await page.goto(`${address}?seed=7`);
  await page.waitForFunction('globalThis.game', null, { polling: 100, timeout: 90_000 });
  await page.evaluate('crawl(1)');
  const status = page.locator('output');
  expect(await status.innerText()).toContain('Keys: 0 of 3');
  await expectPicture(page);
  // Filling triangles in software would be nearly all of the time that a whole game takes.
  await page.evaluate('game.dungeon.visible = false; crawl(12_000)');
  expect(await status.innerText()).toMatch(/You escaped/);
  expect(await page.evaluate('[...game.keys, ...game.doors].filter(({ parent }) => parent).length')).toBe(0);
}

async function glide(page: Page, address: string) {
  await page.goto(address);
  await patiently(page.locator('output')).toHaveText(/Rings: [1-9]/);
  await expectPicture(page);
}

/** A picture of plain sky packs into a few kilobytes. */
const expectPicture = async (page: Page) =>
  expect((await page.screenshot({ style: 'p { display: none }' })).length).toBeGreaterThan(20_000);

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
  ['three', crawl],
  ['react', glide],
])('the %s example', (name, play) => {
  const project = join(scratch, `example-${name}`);
  beforeAll(async () => {
    cpSync(join(clone, 'examples', name), project, { recursive: true });
    await run(project, 'npm', 'install', '--no-audit', '--no-fund', tarball);
    await run(project, 'npm', 'run', 'build');
  });

  test('has React only if it asks for it', () =>
    expect(existsSync(join(project, 'node_modules/react'))).toBe(name === 'react'));

  test.each(['preview', 'dev'])('can be played under "vite %s"', async (command) => {
    await play(await chromiumPage(), await serve(project, command));
  });
});
