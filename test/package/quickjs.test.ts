import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { getQuickJS } from 'quickjs-emscripten';
import { expect, inject, test } from 'vitest';
import { run } from './shell.ts';

const [scratch, clone] = [inject('scratch'), inject('clone')];
const read = (path: string) => readFileSync(join(clone, path), 'utf8');
const { bin } = JSON.parse(read('package.json'));
const kits = readdirSync(join(clone, 'assets/modules')).filter((name) =>
  existsSync(join(clone, 'assets/modules', name, 'kit')),
);

/** The script, and the function that the manual gives an engine to call. */
const program = [
  read('packages/solver3d/dist/mortise-solver.js'),
  /^function piecesOfWorld[\s\S]*?^}/m.exec(read('docs/engines.md'))?.[0],
].join('\n');

test.each(kits)('the solver script places the same %s under QuickJS as under V8', async (kit) => {
  const file = join(scratch, `${kit}.json`);
  await run(clone, 'node', bin.mortise, 'bake', kit, '-o', file);
  const code = `${program}\npiecesOfWorld(${JSON.stringify(readFileSync(file, 'utf8'))}, '{ "seed": 1 }')`;
  const pieces = JSON.parse((await getQuickJS()).evalCode(code) as string);
  expect(pieces).toEqual(JSON.parse(runInNewContext(code)));
  expect(pieces[0]).toMatchObject({ model: expect.any(String), position: expect.any(Array) });
});
