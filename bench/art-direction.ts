// What constraints cost beside the plain solve, and how long an edit takes.
import { type ConstraintSpec, Random, type Vec3 } from '#model';
import { brush, reroll } from '../packages/solver3d/dist/edit/index.js';
import { generate } from '../packages/solver3d/dist/index.js';
import { roads } from '../packages/solver3d/test/support/tables.ts';
import { bundledTable } from './support/rule-sets.ts';
import { median, medianMilliseconds, milliseconds, rounded, solved } from './support/timing.ts';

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

const town = await bundledTable('town');
const { world } = solved(generate(town, { ...town.recipe, size: [64, 8, 64], seed: 1 }));
const random = new Random(1);
const somewhere = (): Vec3 => [16 + random.below(32), 0, 16 + random.below(32)];
const row = ([x, y, z]: Vec3): Vec3[] => [0, 1, 2].map((step) => [x + step, y, z]);
const EDITS = {
  'brush #street, 3 cells': () => brush(town, world, { module: '#street', cells: row(somewhere()) }),
  'brush #water, 3 cells': () => brush(town, world, { module: '#water', cells: row(somewhere()) }),
  're-roll 8x8x8': () => reroll(town, world, { box: { at: somewhere(), size: [8, 8, 8] } }),
};
const edits = Object.entries(EDITS).map(([name, edit]) => {
  let done = 0;
  const times = Array.from({ length: 30 }, () => milliseconds(() => (done += Number(edit().status === 'solved'))));
  return [
    `town 64x8x64: ${name}`,
    { 'median ms': rounded(median(times)), 'slowest ms': rounded(Math.max(...times)), solved: `${done}/30` },
  ];
});
console.table(Object.fromEntries(edits));
