import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NodeIO } from '@gltf-transform/core';
import { beforeAll, describe, expect, inject, test } from 'vitest';
import { chromiumPage, firefoxPage, serveFolder } from './browser.ts';
import { projectWith, run } from './shell.ts';

const [scratch, clone, tarball] = [inject('scratch'), inject('clone'), inject('tarball')];
const { peerDependencies, devDependencies } = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8'));

/** The examples run on the newest three.js, so this project has the oldest that the package allows. */
const OLDEST_THREE = `three@${peerDependencies.three.replace('>=', '~')}`;
const REACT = ['react', 'react-dom', '@react-three/fiber'].map((name) => `${name}@${devDependencies[name]}`);
const TOOLS = ['esbuild@0.28', 'webpack@5', 'webpack-cli@6', 'next@16'];

let project: string;
let expectedWorld: { palette: { module: string }[] };
const tool = (name: string, ...words: string[]) => run(project, `node_modules/.bin/${name}`, ...words);
const write = (name: string, text: string) => writeFileSync(join(project, name), text);

beforeAll(async () => {
  project = await projectWith(scratch, tarball, OLDEST_THREE, ...REACT, ...TOOLS);
  cpSync(join(import.meta.dirname, 'set-ups'), project, { recursive: true });
  symlinkSync(join(clone, 'node_modules/three'), join(project, 'newest-three'));
  await tool('mortise', 'bake', 'town', '-o', 'town.json.gz');
  await tool('mortise', 'generate', 'town', '--size', '12x6x12', '--seed', '7', '-o', 'world.json');
  await tool('mortise', 'generate', 'town', '--size', '2x6x2', '--draco', '-o', 'draco.glb');
  expectedWorld = JSON.parse(readFileSync(join(project, 'world.json'), 'utf8'));
});

function expectToWork(report) {
  expect(JSON.parse(report.world)).toEqual(expectedWorld);
  expect(report).toMatchObject({ chunks: 1, hasLanded: true, knowsItsErrors: true });
  expect(report.triangles).toBeGreaterThanOrEqual(report.allTriangles);
}

test.each([
  ['esbuild', ['bundled.js', '--bundle', '--outfile=esbuild/main.js']],
  ['webpack', ['./bundled.js', '--mode', 'production', '--no-optimization-minimize', '-o', 'webpack']],
])('%s with no configuration gives a page that generates, and reads a kit', async (bundler, words) => {
  await tool(bundler, ...words);
  write(`${bundler}/index.html`, '<!doctype html><script src="main.js"></script>');
  const page = await chromiumPage();
  await page.goto(`${await serveFolder(project)}/${bundler}/index.html`);
  expectToWork(await page.evaluate('play()'));
  expect(await page.evaluate('readDraco()')).toBe('draco.glb');
});

test('Next builds and shows a <World>', async () => {
  mkdirSync(join(project, 'public'));
  for (const file of ['town.json.gz', 'town.models.glb']) cpSync(join(project, file), join(project, 'public', file));
  await tool('next', 'build');
  const page = await chromiumPage();
  await page.goto(await serveFolder(join(project, 'out')));
  expect(JSON.parse(await page.locator('output').innerText({ timeout: 60_000 }))).toEqual(expectedWorld);
});

describe('with no bundler, and the package on another origin', () => {
  /** Opens a page whose import map names only three.js and the package's entry point. */
  async function open(page, { three = 'node_modules/three', build = 'module', headers = {} } = {}) {
    const cdn = await serveFolder(project);
    const imports = {
      three: `${cdn}/${three}/build/three.${build}.js`,
      'three/addons/': `${cdn}/${three}/examples/jsm/`,
      'mortise/scene': `${cdn}/node_modules/mortise/packages/scene/dist/index.js`,
    };
    write(
      'plain.html',
      `<!doctype html><script type="importmap">${JSON.stringify({ imports })}</script>
      <script type="module">
        import * as THREE from 'three';
        import { play } from './game.js';
        globalThis.play = (options) => play(new (THREE.WebGPURenderer ?? THREE.WebGLRenderer)(), options);
      </script>`,
    );
    await page.goto(`${await serveFolder(project, headers)}/plain.html`);
    return page;
  }

  describe.each(['node_modules/three', 'newest-three'])('on %s', (three) => {
    test('Chromium draws with one call for each material', async () => {
      const report = await (await open(await chromiumPage(), { three })).evaluate('play()');
      expectToWork(report);
      expect(report.drawCalls).toBe(2);
    });

    test.each([
      ['Firefox', firefoxPage, 'module'],
      ['WebGPURenderer', chromiumPage, 'webgpu'],
    ])('%s draws with one call for each mesh', async (_, newPage, build) => {
      const report = await (await open(await newPage(), { three, build })).evaluate('play()');
      expectToWork(report);
      // WebGPURenderer also counts the pass that puts the picture on the screen.
      expect(report.drawCalls).toBe(report.meshes + Number(build === 'webgpu'));
    });
  });

  test('under a strict content policy the way out is named, and `spawn` takes it, with a constraint', async () => {
    const page = await chromiumPage();
    await open(page, { headers: { 'content-security-policy': "worker-src 'self'" } });
    await expect(page.evaluate('play()')).rejects.toThrow(/content security policy.*spawn/);
    const spawn = "() => new Worker('/own-worker.js', { type: 'module' })";
    expectToWork(await page.evaluate(`play({ spawn: ${spawn} })`));
    const modulesOf = ({ palette }) => palette.map(({ module }) => module);
    const banned = modulesOf(expectedWorld).at(-1);
    const { world } = await page.evaluate(`play({ spawn: ${spawn}, constraints: { banned: '${banned}' } })`);
    expect(modulesOf(JSON.parse(world))).not.toContain(banned);
  });
});

test('Firefox generates, draws and walks in the app', async () => {
  const page = await firefoxPage();
  const site = await serveFolder(join(project, 'node_modules/mortise/app/dist'));
  await page.goto(`${site}/?kit=town&size=12x6x12&seed=7&quality=low`);
  for (const state of ['.run-status[data-status="solved"]', '.stage[aria-busy="false"]'])
    await page.waitForSelector(state, { timeout: 90_000 });
  const picture = async () => Buffer.from(await page.screenshot({ clip: { x: 200, y: 150, width: 700, height: 450 } }));
  const above = await picture();
  // A picture of plain sky packs into far less.
  expect(above.length).toBeGreaterThan(150_000);
  await tool('mortise', 'generate', 'town', '--size', '12x6x12', '--seed', '7', '-o', 'world.glb');
  const { json } = await new NodeIO().readAsJSON(join(project, 'world.glb'));
  const calls = Number.parseInt(await page.$eval('.drawing-cost', (cost) => cost.textContent), 10);
  // One for each distinct mesh, and one each for the sky and the sea.
  expect(calls).toBeLessThanOrEqual(json.meshes.flatMap(({ primitives }) => primitives).length + 2);
  await page.keyboard.press('g');
  await page.waitForSelector('.walk-hint');
  await expect.poll(async () => (await picture()).equals(above), { timeout: 60_000 }).toBe(false);
});
