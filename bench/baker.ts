// Reading, baking and exporting, at the usual size and at ten times that; and the command beside an empty Node script.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Vec3 } from '#model';
import { generate } from '#solver3d';
import { bake, exportWorld, filesOf, packModels, readKit } from '../packages/baker/dist/index.js';
import { glbOf, sockets } from '../packages/baker/test/support/models.ts';
import { sharedPath } from '../test/shared.ts';
import { median, milliseconds, rounded, solved } from './support/timing.ts';

async function time(job: () => unknown, runs = 3): Promise<number> {
  const times: number[] = [];
  while (times.length < runs) {
    const start = performance.now();
    await job();
    times.push(performance.now() - start);
  }
  return rounded(median(times));
}

const specs = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    name: `m${index}`,
    mesh: 1,
    extras: { ...sockets(), socket_east: `${2 + (index % 40)}s` },
  }));
const oneFile = async (count: number) => new Map([['kit.glb', await glbOf(specs(count))]]);
const manyFiles = async (count: number) =>
  new Map(await Promise.all(specs(count).map(async (spec) => [`${spec.name}.glb`, await glbOf([spec])] as const)));
const city = new Map([['city.glb', readFileSync(sharedPath('kits/marian-city/city.glb'))]]);

const kits: Record<string, object> = {};
for (const [name, contents] of Object.entries({
  city,
  '100 modules in one file': await oneFile(100),
  '1,000 modules in one file': await oneFile(1000),
  '100 files': await manyFiles(100),
  '1,000 files': await manyFiles(1000),
})) {
  const { kit, models } = await readKit(filesOf(contents));
  kits[name] = {
    prototypes: bake(kit).prototypes.length,
    'read, ms': await time(() => readKit(filesOf(contents))),
    'bake, ms': await time(() => bake(kit), 15),
    'pack, ms': await time(() => packModels(models)),
  };
}
console.table(kits);

const { kit, models } = await readKit(filesOf(city));
const table = bake(kit);
const exports: Record<string, object> = {};
for (const size of [
  [20, 8, 20],
  [64, 8, 64],
  [202, 8, 202],
] as Vec3[]) {
  const { world } = solved(generate(table, { size, order: 'scanline' }));
  const layouts = size[0] > 20 ? (['nodes', 'instanced'] as const) : (['nodes', 'instanced', 'merged'] as const);
  const row: Record<string, number> = {};
  for (const layout of layouts) row[`${layout}, ms`] = await time(() => exportWorld(table, world, models, { layout }));
  exports[`city ${size.join('x')}`] = row;
}
console.table(exports);

const folder = mkdtempSync(join(tmpdir(), 'mortise-'));
function node(...words: string[]): number {
  const run = (): void => {
    if (spawnSync(process.execPath, words).status !== 0) throw new Error(`node ${words.join(' ')} failed.`);
  };
  return median(Array.from({ length: 3 }, () => milliseconds(run)));
}
const empty = node('--eval', '');
const commands = ['--version', 'bake town -o table.json', 'generate town -o town.glb'].map((line) => {
  const words = line.split(' ').map((word) => (word.includes('.') ? join(folder, word) : word));
  const taken = node('packages/baker/dist/bin/mortise.cjs', ...words);
  return [`mortise ${line}`, { ms: rounded(taken), 'times an empty script': rounded(taken / empty) }];
});
rmSync(folder, { recursive: true });
console.table(Object.fromEntries(commands));
