// The time a cell on each grid, with like rules: every way to colour a cell's sides as road or as grass.
import { GRID_NAMES, ORDERS, type Vec3 } from '#model';
import { solve } from '../packages/solver3d/dist/index.js';
import { twoColours } from '../packages/solver3d/test/support/generated-rules.ts';
import { median, milliseconds, rounded, solved } from './support/timing.ts';

const SIZE: Vec3 = [512, 1, 512];
const SEEDS = 31;

const sets = GRID_NAMES.map(twoColours);
const rows = ORDERS.map((order) => {
  // The grids take turns, so that a slow moment of the machine falls on all of them.
  const times = Array.from({ length: SEEDS }, (_, seed) =>
    sets.map((rules) => milliseconds(() => solved(solve({ rules: { ...rules }, size: SIZE, seed, order })))),
  );
  return [
    order,
    {
      'box, ns a cell': rounded((1e6 * median(times.map(([box]) => box))) / (SIZE[0] * SIZE[2])),
      'hex, times box': rounded(median(times.map(([box, hex]) => hex / box))),
      'triangle, times box': rounded(median(times.map(([box, , triangle]) => triangle / box))),
    },
  ];
});
console.table(Object.fromEntries(rows));
