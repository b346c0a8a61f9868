// What constraints cost beside the plain solve, one by one.
import type { ConstraintSpec } from '#model';
import { generate } from '../packages/solver3d/dist/index.js';
import { roads } from '../packages/solver3d/test/support/tables.ts';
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
