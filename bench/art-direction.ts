// What constraints cost beside the plain solve: one by one, in the bundled recipes, and as quests.
import type { ConstraintSpec, Recipe, Table } from '#model';
import { generate } from '../packages/solver3d/dist/index.js';
import { brokenIn } from '../packages/solver3d/test/support/demands.ts';
import { roads } from '../packages/solver3d/test/support/tables.ts';
import { bundledTable } from './support/rule-sets.ts';
import { medianMilliseconds, rounded, solved } from './support/timing.ts';

const CONSTRAINTS: ConstraintSpec[] = [
  { type: 'connected' },
  { type: 'connected', loops: false },
  {
    type: 'path',
    cells: [
      [1, 0, 1],
      [126, 0, 126],
    ],
  },
  { type: 'count', modules: ['fountain'], min: 2, max: 3 },
  { type: 'separation', modules: ['fountain'], distance: 6 },
  { type: 'run', modules: ['#road'], axis: 'x', max: 4 },
  { type: 'symmetry', axis: 'x' },
  { type: 'share', modules: ['#road'], target: 0.3 },
  { type: 'region', noise: { scale: 20, min: 0.5 }, weights: { house: 9 } },
];

const time = (side: number, ...constraints: ConstraintSpec[]): number =>
  medianMilliseconds((seed) => solved(generate(roads, { size: [side, 1, side], seed, constraints })));
time(400);
const plain = [128, 400].map((side) => [side, time(side)]);
const costs = CONSTRAINTS.map((spec) => [
  spec.type + ('loops' in spec ? ', no loops' : ''),
  Object.fromEntries(plain.map(([side, base]) => [`${side}x1x${side}, times plain`, rounded(time(side, spec) / base)])),
]);
console.table(Object.fromEntries(costs));

const SEEDS = 3;
const timeOf = (table: Table, recipe: Recipe, seeds = SEEDS): number =>
  medianMilliseconds((seed) => solved(generate(table, { ...recipe, seed })), seeds);

const recipes: Record<string, object> = {};
for (const name of ['town', 'islands', 'dungeon']) {
  const table = await bundledTable(name);
  const { size = [0, 1, 0], constraints = [] } = table.recipe ?? {};
  const own: Recipe = { ...table.recipe, size: [96, size[1], 96] };
  const bare = timeOf(table, { ...own, constraints: [] });
  const areas = constraints.filter(({ type }) => type === 'region' || type === 'shape');
  recipes[`${name}, 96 cells a side`] = {
    'bare rules, ms': rounded(bare),
    'regions and shapes, times bare': rounded(timeOf(table, { ...own, constraints: areas }) / bare),
    'own recipe, times bare': rounded(timeOf(table, own) / bare),
  };
}
console.table(recipes);

const QUEST_SEEDS = 100;
const quests: Record<string, object> = {};
for (const name of ['labyrinth', 'dungeon', 'shires']) {
  const table = await bundledTable(name);
  const { recipe = {} } = table;
  const withQuest: Recipe = {
    ...recipe,
    constraints: [...(recipe.constraints ?? []), { type: 'quest', minLength: 30, locks: 3 }],
  };
  const cost = timeOf(table, withQuest, 15) / timeOf(table, recipe, 15);
  const worlds = Array.from({ length: QUEST_SEEDS }, (_, seed) => generate(table, { ...withQuest, seed }).world);
  const sound = worlds.filter((world) => world && brokenIn(table, world).length === 0);
  quests[`${name}, three locks`] = {
    'solved and checked': `${sound.length}/${QUEST_SEEDS}`,
    'times without': rounded(cost),
  };
}
console.table(quests);
