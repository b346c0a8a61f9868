// What an edit costs in an Editor, in a small town and in one 64 times as large. The town's recipe has `connected`.
// Then 10,000 random clicks in the hamlet, at two sizes.
// MORTISE_BENCH_SCALE=0.25 makes the large town narrower, for a trial.
import { GRIDS, Random, type Vec3 } from '#model';
import { materialsOnPlan } from '../assets/modules/test/corners-on-plan.ts';
import { Editor, type EditResult } from '../packages/solver3d/dist/edit/index.js';
import { generate } from '../packages/solver3d/dist/index.js';
import { bundledTable } from './support/rule-sets.ts';
import { median, milliseconds, rounded, solved } from './support/timing.ts';

const SCALE = Number(process.env.MORTISE_BENCH_SCALE ?? 1);
const SIDES = [32, 256 * SCALE];
const CLICKS = 10_000 * SCALE;
const [WARM_UPS, RUNS] = [20, 100];

const row = ([x, y, z]: Vec3): Vec3[] => [0, 1, 2].map((step) => [x + step, y, z]);
const EDITS: Record<string, (editor: Editor, at: Vec3) => EditResult> = {
  're-roll 4x8x4': (editor, at) => editor.reroll({ box: { at, size: [4, 8, 4] } }),
  'brush #street, 3 cells': (editor, at) => editor.brush({ module: '#street', cells: row(at) }),
  'brush #water, 3 cells': (editor, at) => editor.brush({ module: '#water', cells: row(at) }),
};

/** A place at the same share of the way across either town, so that both have the same kind of ground there. */
const placeIn = (side: number, random: Random): Vec3 => {
  const along = (): number => Math.floor(side * (0.2 + 0.5 * random.fraction()));
  return [along(), 0, along()];
};

function timeEdits(editor: Editor, side: number, edit: (typeof EDITS)[string]): { ms: number; made: number } {
  const random = new Random(1);
  const runs = Array.from({ length: WARM_UPS + RUNS }, () => {
    let isMade = false;
    const ms = milliseconds(() => (isMade = edit(editor, placeIn(side, random)).status === 'solved'));
    if (isMade) editor.undo();
    return { ms, isMade };
  }).slice(WARM_UPS);
  return { ms: median(runs.map(({ ms }) => ms)), made: runs.filter(({ isMade }) => isMade).length };
}

const town = await bundledTable('town');
const editors = SIDES.map((side) => {
  const { world } = solved(generate(town, { ...town.recipe, size: [side, 8, side], seed: 1 }));
  const began = performance.now();
  const editor = new Editor(town, world);
  console.log(`Opening ${side}x8x${side}: ${rounded(performance.now() - began)} ms`);
  return editor;
});
const rows = Object.entries(EDITS).map(([name, edit]) => {
  const [small, large] = SIDES.map((side, index) => timeEdits(editors[index], side, edit));
  return [
    name,
    {
      [`median ms, ${SIDES[0]} wide`]: rounded(small.ms),
      [`${SIDES[1]} wide`]: rounded(large.ms),
      ratio: rounded(large.ms / small.ms),
      [`made, of ${RUNS}`]: `${small.made} and ${large.made}`,
    },
  ];
});
console.table(Object.fromEntries(rows));

const hamlet = await bundledTable('hamlet');
const clicks = [24, 96 * SCALE].map((side) => {
  const { world } = solved(generate(hamlet, { ...hamlet.recipe, size: [side, 10, side] }));
  const editor = new Editor(hamlet, world);
  const random = new Random(1);
  const times = Array.from({ length: CLICKS }, () => {
    const at: Vec3 = [random.below(world.size[0]), random.below(world.size[1] + 1), 0];
    const block = { at, corner: GRIDS.box.corners[random.below(4)], material: random.below(3) ? 'house' : undefined };
    return milliseconds(() => solved(editor.build(block)));
  }).sort((a, b) => a - b);
  materialsOnPlan(hamlet, editor.world);
  const row = {
    'median ms': rounded(median(times)),
    '99th percentile': rounded(times[Math.floor(0.99 * CLICKS)]),
  };
  return [`${CLICKS} clicks on ${world.size[0]} quads`, row];
});
console.table(Object.fromEntries(clicks));
