import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { defineConfig } from '@playwright/test';

const {
  PATH = '',
  CI,
  MORTISE_CHROMIUM,
  MORTISE_TEST_PORT = '4173',
  MORTISE_TEST_OUTPUT = 'test-results',
  MORTISE_TEST_URL,
} = process.env;

const BROWSER_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

const executablePath =
  MORTISE_CHROMIUM ??
  BROWSER_NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);
if (!executablePath) throw new Error('Chromium is not on the PATH. Install it, or set MORTISE_CHROMIUM to its file.');

const site = `--outDir "${resolve(MORTISE_TEST_OUTPUT, 'site')}"`;

export default defineConfig({
  testDir: 'app/e2e',
  // Lets tests import the packages unbuilt.
  tsconfig: 'app/e2e/tsconfig.json',
  outputDir: join(MORTISE_TEST_OUTPUT, 'runs'),
  // Drawing in software takes every core that it can get.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 30_000 },
  // A shared machine can starve the software renderer for a while. A test that needs this is reported as flaky.
  retries: CI ? 1 : 0,
  forbidOnly: Boolean(CI),
  reporter: 'list',
  use: {
    baseURL: MORTISE_TEST_URL ?? `http://127.0.0.1:${MORTISE_TEST_PORT}`,
    viewport: { width: 1200, height: 760 },
    actionTimeout: 30_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath,
      args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-component-update', '--disable-sync'],
    },
  },
  webServer: MORTISE_TEST_URL
    ? undefined
    : {
        command: `npx vite build app ${site} --emptyOutDir --logLevel error && npx vite preview app ${site} --host 127.0.0.1 --port ${MORTISE_TEST_PORT} --strictPort`,
        url: `http://127.0.0.1:${MORTISE_TEST_PORT}`,
        timeout: 180_000,
      },
});
