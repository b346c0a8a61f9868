import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { env, projectWith, run } from './shell.ts';

const { validateBytes } = createRequire(import.meta.url)('gltf-validator');
const [scratch, clone, tarball] = [inject('scratch'), inject('clone'), inject('tarball')];
const tool = (name: string) => join(clone, 'node_modules/.bin', name);

describe.each([
  ['the tarball', tarball],
  ['a git URL', `git+file://${clone}`],
])('installed from %s', (_, source) => {
  let project: string;
  const mortise = (...words: string[]) => run(project, 'node_modules/.bin/mortise', ...words);
  beforeAll(async () => {
    project = await projectWith(scratch, source);
  });

  test('it brings no React', () => expect(existsSync(join(project, 'node_modules/react'))).toBe(false));

  test.each([['town.glb'], ['town.gltf', '--draco']])(
    'mortise generate town -o %s is valid',
    async (file, ...flags) => {
      await mortise('generate', 'town', '-o', file, ...flags);
      const { issues, info } = await validateBytes(new Uint8Array(readFileSync(join(project, file))));
      expect([issues.numErrors, info.totalTriangleCount > 0]).toEqual([0, true]);
    },
  );

  test('it reads Draco and glTF 1.0', async () => {
    for (const file of ['wall.gltf', 'wall.bin'])
      copyFileSync(join(clone, 'packages/baker/test/fixtures/gltf-1', file), join(project, file));
    await mortise('generate', 'wall.gltf', '--size', '2x1x2', '--draco', '-o', 'walls.glb');
    await mortise('bake', 'walls.glb', '-o', 'walls.json');
    const { info } = await validateBytes(new Uint8Array(readFileSync(join(project, 'walls.models.glb'))));
    expect(info.totalTriangleCount).toBe(1);
  });

  test('mortise studio serves the app', async () => {
    const studio = spawn('node_modules/.bin/mortise', ['studio', '--port', '0'], { cwd: project, env });
    onTestFinished(() => void studio.kill());
    const [printed] = await Promise.race([once(studio.stdout, 'data'), once(studio, 'exit')]);
    const url = /http:\S+/.exec(String(printed))?.[0] ?? '';
    const script = /<script[^>]+src="([^"]+)"/.exec(await (await fetch(url)).text())?.[1] ?? '';
    expect((await fetch(new URL(script, url))).headers.get('content-type')).toContain('javascript');
  });

  test('the baker and the solver run in Node', async () => {
    const script = `
      import { readFileSync } from 'node:fs';
      import { bake, filesOf, readKit } from 'mortise/baker';
      import { generate } from 'mortise/solver3d';
      const { kit } = await readKit(filesOf(new Map([['kit.json', readFileSync(process.argv[1])]])));
      console.log(generate(bake(kit)).status);`;
    const kit = join(clone, 'packages/baker/test/fixtures/version-1/kit.json');
    expect(await run(project, 'node', '--input-type=module', '-e', script, kit)).toBe('solved\n');
  });
});

test('every entry point loads and has types, given the peers', async () => {
  const { exports, devDependencies } = JSON.parse(readFileSync(join(clone, 'package.json'), 'utf8'));
  const peers = ['three', '@types/three', 'react', '@types/react', '@react-three/fiber'];
  const project = await projectWith(scratch, tarball, ...peers.map((name) => `${name}@${devDependencies[name]}`));
  const entries = Object.keys(exports).filter((path) => !path.endsWith('.json'));
  const imports = entries.map((path, index) => `export * as entry${index} from 'mortise${path.slice(1)}';`).join('\n');
  const misuse = `import { bake } from 'mortise/baker';\n// @ts-expect-error A size is three numbers.\nexport const size = (): string | undefined => bake({} as never).cellSize;`;
  writeFileSync(join(project, 'game.ts'), `${imports}\n${misuse}`);
  await run(project, tool('tsc'), '--strict', '--module', 'nodenext', '--skipLibCheck', 'game.ts');
  expect(await run(project, 'node', 'game.js')).toBe('');
});

test('publint finds nothing', async () =>
  expect(await run(clone, tool('publint'), 'run', tarball, '--strict')).toContain('All good'));

test('arethetypeswrong finds nothing', () => run(clone, tool('attw'), tarball, '--profile', 'esm-only'));
