// Endless worlds: their cost beside the plain solve, what a second worker adds, and memory over a long flight.
// MORTISE_BENCH_SCALE=0.25 shortens every part, for a trial.
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { BatchedMesh, DataTexture, Vector3 } from 'three';
import { bake, filesOf, readKit } from '#baker';
import { Endless, endlessRecipe } from '#endless';
import type { Table } from '#model';
import { generate } from '#solver3d';
import { CHUNK } from '../packages/scene/src/endless/chunks.ts';
import { ChunkPool, STRIPE } from '../packages/scene/src/endless/pool.ts';
import { EndlessObject } from '../packages/scene/src/index.ts';
import { block, freeTable, piecesOf } from '../packages/scene/test/builders.ts';
import { hasShared, sharedPath } from '../test/shared.ts';
import { spawn } from './support/chunk-worker.ts';
import { milliseconds, rounded, solved } from './support/timing.ts';

const SCALE = Number(process.env.MORTISE_BENCH_SCALE ?? 1);

async function tableIn(folder: string, ...names: string[]): Promise<Table> {
  const files = new Map(names.map((name) => [name, readFileSync(`${folder}/${name}`)]));
  return bake((await readKit(filesOf(files))).kit);
}

/** Both follow the endless recipe, so the plain solve is spared the whole-map constraints too. */
function compareWithPlain(table: Table): object {
  const recipe = endlessRecipe(table, table.recipe ?? {});
  const times = (side: number): number[] => [
    milliseconds(() => solved(generate(table, { ...recipe, size: [side, recipe.size[1], side] }))),
    milliseconds(() => solved(new Endless(table, recipe).window([1_000_000, -1_000_000], [side, side]))),
  ];
  times(48);
  const side = Math.round(432 * SCALE);
  const [plain, endless] = times(side);
  return {
    cells: `${side}x${recipe.size[1]}x${side}`,
    'plain ms': rounded(plain),
    'endless ms': rounded(endless),
    ratio: rounded(endless / plain),
  };
}

async function chunksPerSecond(table: Table, workers: number): Promise<number> {
  const pool = new ChunkPool(table, table.recipe, { workers, spawn });
  const solveRows = (north: number, depth: number): Promise<unknown[]> => {
    const chunks = [];
    for (let z = north; z < north + depth; z += CHUNK)
      for (let x = CHUNK; x < CHUNK + 2 * STRIPE; x += CHUNK) chunks.push(pool.solve([x, z]).then(() => {}));
    return Promise.all(chunks);
  };
  await solveRows(-10 * STRIPE, CHUNK);
  const began = performance.now();
  const { length } = await solveRows(CHUNK, 2 * STRIPE * SCALE);
  const seconds = (performance.now() - began) / 1000;
  pool.dispose();
  return length / seconds;
}

/** The buffers and textures that a renderer would hold for an object. */
const graphicsBytes = ({ children }: EndlessObject): number =>
  children
    .filter((child) => child instanceof BatchedMesh)
    .flatMap((batch) => [
      ...[batch.geometry.index, ...Object.values(batch.geometry.attributes)].map((buffer) => buffer?.array),
      ...Object.values(batch).map((value) => (value instanceof DataTexture ? value.image.data : undefined)),
    ])
    .reduce((sum, array) => sum + (array?.byteLength ?? 0), 0);

/** Over a kit of blocks, which solves in no time and leaves the streaming to be measured. */
async function fly(): Promise<object[]> {
  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  const table = freeTable(['tower', undefined].map((model) => ({ module: model ?? 'air', model, turns: [0] })));
  const pieces = piecesOf({ tower: [block([-0.4, 0, -0.4], [0.4, 1, 0.4])] });
  const world = new EndlessObject(table, pieces, { size: [1, 1, 1] }, { workers: 2, spawn });
  let chunks = 0;
  world.addEventListener('childadded', ({ child }) => (chunks += Number(!(child instanceof BatchedMesh))));
  const rows = [];
  for (let x = 0; rows.length < 5; x += CHUNK) {
    await world.follow(new Vector3(x, 0, 0));
    if (chunks < (rows.length + 1) * 2000 * SCALE) continue;
    collectGarbage();
    const { heapUsed, rss } = process.memoryUsage();
    rows.push({
      chunks,
      'heap MB': rounded(heapUsed / 1e6),
      'graphics MB': rounded(graphicsBytes(world) / 1e6),
      'process MB, with workers': rounded(rss / 1e6),
    });
  }
  world.dispose();
  return rows;
}

const town = await tableIn('assets/modules/town/kit', 'kit.json', 'town.glb');
console.table({
  town: compareWithPlain(town),
  ...(hasShared && { city: compareWithPlain(await tableIn(sharedPath('kits/marian-city'), 'city.glb')) }),
});

const [one, two] = [await chunksPerSecond(town, 1), await chunksPerSecond(town, 2)];
console.table({
  town: { 'chunks/s, one worker': rounded(one), two: rounded(two), 'ratio (at least 1.5)': rounded(two / one) },
});

console.table(await fly());
