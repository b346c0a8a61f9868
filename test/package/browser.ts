import { chromium, type Page } from '@playwright/test';
import puppeteer, { type Page as FirefoxPage } from 'puppeteer-core';
import { preview } from 'vite';
import { expect, onTestFinished } from 'vitest';
import config from '../../playwright.config.ts';

/** Serves a folder on a free port until the test ends, and gives its origin. */
export async function serveFolder(outDir: string, headers = {}) {
  const server = await preview({
    configFile: false,
    logLevel: 'error',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0, headers },
  });
  onTestFinished(() => server.close());
  return new URL(server.resolvedUrls?.local[0] as string).origin;
}

/** Closes the browser with the test, which fails if the page threw or could not draw. */
function watched<Page>(browser, page): Page {
  const faults: string[] = [];
  page.on('pageerror', ({ message }) => faults.push(message));
  page.on('console', (line) => /Multiple instances|Shader Error/.test(line.text()) && faults.push(line.text()));
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  return page;
}

export async function chromiumPage() {
  const browser = await chromium.launch(config.use?.launchOptions);
  return watched<Page>(browser, await browser.newPage({ viewport: { width: 480, height: 300 } }));
}

/** Playwright drives only its own build of Firefox. On Linux, WebGL needs a display, such as `xvfb-run` gives. */
export async function firefoxPage() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: process.env.MORTISE_FIREFOX ?? '/usr/bin/firefox-esr',
    defaultViewport: { width: 1200, height: 700 },
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
  return watched<FirefoxPage>(browser, await browser.newPage());
}
