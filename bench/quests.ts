// A quest with three locks: how many seeds solve and pass an independent player, and its cost beside no quest.
import { bake, infer, readPack } from '#baker';
import type { Recipe, Table } from '#model';
import { findKit } from '../packages/baker/src/cli/open-kit.ts';
import { generate } from '../packages/solver3d/dist/index.js';
import { brokenIn } from '../packages/solver3d/test/support/demands.ts';
import { hasShared, sharedPath } from '../test/shared.ts';
import { bundledTable } from './support/rule-sets.ts';
import { medianMilliseconds, rounded, solved } from './support/timing.ts';

const SEEDS = 100;

function measure(table: Table, changes: Recipe = {}): object {
  const recipe = { ...table.recipe, ...changes };
  const withQuest: Recipe = {
    ...recipe,
    constraints: [...(recipe.constraints ?? []), { type: 'quest', minLength: 30, locks: 3 }],
  };
  const worlds = Array.from({ length: SEEDS }, (_, seed) => generate(table, { ...withQuest, seed }).world);
  const sound = worlds.filter((world) => world && brokenIn(table, world).length === 0);
  const timeOf = (asked: Recipe): number =>
    medianMilliseconds((seed) => solved(generate(table, { ...asked, seed })), SEEDS);
  const [without, within] = [timeOf(recipe), timeOf(withQuest)];
  return {
    'solved and checked': `${sound.length}/${SEEDS}`,
    ms: rounded(within),
    'times without': rounded(within / without),
  };
}

const rows: Record<string, object> = {};
for (const name of ['labyrinth', 'dungeon', 'shires']) rows[name] = measure(await bundledTable(name));
if (hasShared) {
  const pack = 'kaykit-dungeon-remastered';
  const { files, entry } = await findKit(sharedPath(`packs/${pack}`));
  // Its first world, of 4x1x4 rooms, is too small for 30 steps.
  rows[pack] = measure(bake(infer(await readPack(files, entry)).kit), { size: [12, 1, 12] });
}
console.table(rows);
