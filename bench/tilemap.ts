// The WFC class beside `solve` on the same rules and a 256x256 map. The class should take at most twice as long.
import { readFileSync } from 'node:fs';
import { bake, filesOf, readKit } from '#baker';
import { type Rules, solve } from '#solver3d';
import { type SpriteSheetMap, WFC } from '../packages/solver3d/src/tilemap/index.ts';
import { median, milliseconds, rounded, solved } from './support/timing.ts';

const SIDE = 256;

function spriteRulesOf({ weights, allowed: { east, south } }: Rules): SpriteSheetMap {
  const before = (lists: number[][], tile: number): number[] =>
    [...lists.keys()].filter((other) => lists[other].includes(tile));
  return weights.map((weight, tile) => ({
    weight,
    right: east[tile],
    down: south[tile],
    left: before(east, tile),
    up: before(south, tile),
  }));
}

const rows = [];
for (const kit of ['labyrinth', 'countryside', 'wavy']) {
  const files = ['kit.json', `${kit}.png`].map(
    (name) => [name, readFileSync(`assets/modules/${kit}/kit/${name}`)] as const,
  );
  const { weights, allowed } = bake((await readKit(filesOf(new Map(files)))).kit).rules;
  const rules = { weights, allowed };
  const config = { name: kit, rules: spriteRulesOf(rules), tilemapDims: { width: SIDE, height: SIDE }, auto: true };
  const [plain, classy]: number[][] = [[], []];
  for (let seed = 0; seed < 9; seed++) {
    plain.push(milliseconds(() => solved(solve({ rules, size: [SIDE, 1, SIDE], seed }))));
    const start = performance.now();
    const wfc = new WFC({ ...config, spriteSheetDims: { width: weights.length, height: 1 }, seed });
    wfc.initialize();
    await wfc.generate();
    wfc.getTiles();
    classy.push(performance.now() - start);
  }
  const [base, ours] = [plain, classy].map((times) => median(times.slice(2)));
  rows.push({
    kit,
    sprites: weights.length,
    'solve ms': rounded(base),
    'WFC ms': rounded(ours),
    ratio: rounded(ours / base),
  });
}
console.table(rows);
