// What the bundled kits' own recipes cost beside their bare rules, at 96 cells a side.
import type { Recipe, Vec3 } from '#model';
import { generate } from '../packages/solver3d/dist/index.js';
import { bundledTable } from './support/rule-sets.ts';
import { medianMilliseconds, rounded, solved } from './support/timing.ts';

const SIDE = 96;

const rows: Record<string, Record<string, number>> = {};
for (const name of ['town', 'islands', 'dungeon']) {
  const table = await bundledTable(name);
  const own = table.recipe ?? {};
  const size: Vec3 = [SIDE, own.size?.[1] ?? 1, SIDE];
  const time = (recipe: Recipe): number =>
    medianMilliseconds((seed) => solved(generate(table, { ...recipe, size, seed })));
  const bare = time({ order: own.order });
  const regions = own.constraints?.filter(({ type }) => type === 'region' || type === 'shape');
  rows[name] = {
    'bare ms': rounded(bare),
    'one region, times bare': rounded(time({ order: own.order, constraints: regions?.slice(0, 1) }) / bare),
    'own recipe, times bare': rounded(time(own) / bare),
  };
}
console.table(rows);
