// What streaming a 64x8x64 town costs in Chromium: beside the plain solve, and on the main thread of the built app.
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { build, preview } from 'vite';
import { bake, filesOf, readKit } from '#baker';
import { PORT, pageThatDrawsNothing } from './support/browser.ts';

/** Times are in microseconds. */
interface TraceEvent {
  name: string;
  tid: number;
  ts: number;
  dur: number;
}

const SIZE = [64, 8, 64];
const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];

const files = ['kit.json', 'town.glb'].map((name) => [name, readFileSync(`assets/modules/town/kit/${name}`)] as const);
const table = bake((await readKit(filesOf(new Map(files)))).kit);

const outDir = mkdtempSync(join(tmpdir(), 'mortise-'));
const input = { app: 'app/index.html', scene: 'packages/scene/src/index.ts', solver: 'packages/solver3d/src/index.ts' };
const rolldownOptions = { input, preserveEntrySignatures: 'strict', output: { entryFileNames: '[name].js' } } as const;
const site = { root: 'app', logLevel: 'error', build: { outDir, rolldownOptions } } as const;
await build(site);
const server = await preview({
  ...site,
  preview: { host: '127.0.0.1', port: PORT },
});
const page = await pageThatDrawsNothing();
const browser = page.context().browser() as Browser;
await page.goto(`${server.resolvedUrls?.local[0]}?size=${SIZE.join('x')}&seed=0`);
await page.locator('.stage[aria-busy=false]').waitFor();

await browser.startTracing(page, { categories: ['devtools.timeline', 'disabled-by-default-devtools.timeline'] });
for (const seed of SEEDS.slice(0, 2)) {
  await page.getByLabel('Seed', { exact: true }).fill(String(seed));
  await page.keyboard.press('Enter');
  await page.locator('.stage[aria-busy=true]').waitFor();
  await page.locator('.stage[aria-busy=false]').waitFor();
}
const events: TraceEvent[] = JSON.parse(String(await browser.stopTracing())).traceEvents;
const frames = events.filter(({ name }) => name === 'FireAnimationFrame');
const tasks = events.filter(({ name, tid, dur }) => name === 'RunTask' && tid === frames[0].tid && dur);
const isFrame = ({ ts, dur }: TraceEvent): boolean => frames.some((frame) => frame.ts >= ts && frame.ts <= ts + dur);
const longest = (some: TraceEvent[]): number => Math.round(Math.max(...some.map(({ dur }) => dur)) / 1000);

const recipes = SEEDS.map((seed) => ({ ...table.recipe, size: SIZE, seed }));
const { plain, streamed } = await page.evaluate<Record<string, number>>(`(async (table, recipes) => {
  const [{ WorldGenerator }, { generate }] = await Promise.all([import('/scene.js'), import('/solver.js')]);
  const generator = new WorldGenerator(), into = { begin() {}, apply() {} };
  const time = async (solve) => {
    for (const recipe of recipes) await solve(recipe);
    const began = performance.now();
    for (const recipe of recipes) await solve(recipe);
    return (performance.now() - began) / recipes.length;
  };
  return {
    plain: await time((recipe) => generate(table, recipe)),
    streamed: await time((recipe) => generator.start(table, recipe, { into }).outcome),
  };
})(${JSON.stringify(table)}, ${JSON.stringify(recipes)})`);

console.table({
  'plain solve, ms': { measured: Math.round(plain) },
  'streamed from a worker, ms': { measured: Math.round(streamed) },
  'streamed / plain': { measured: Number((streamed / plain).toFixed(2)), target: 1.5 },
  'longest task in the app, drawing aside, ms': {
    measured: longest(tasks.filter((task) => !isFrame(task))),
    target: 50,
  },
  'longest frame, without its graphics, ms': { measured: longest(tasks.filter(isFrame)) },
});

await browser.close();
await server.close();
rmSync(outDir, { recursive: true });
