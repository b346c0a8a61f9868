// The time a cell on each grid, with like rules: every way to colour a cell's sides as road or as grass.
import { GRID_NAMES, ORDERS, type Vec3 } from '#model';
import { solve } from '../packages/solver3d/dist/index.js';
import { twoColours } from '../packages/solver3d/test/support/generated-rules.ts';
import { medianMilliseconds, rounded, solved } from './support/timing.ts';

const SIZE: Vec3 = [512, 1, 512];

const rows = ORDERS.map((order) => {
  const [box, hex, triangle] = GRID_NAMES.map((grid) => {
    const rules = twoColours(grid);
    const time = medianMilliseconds((seed) => solved(solve({ rules: { ...rules }, size: SIZE, seed, order })));
    return (1e6 * time) / (SIZE[0] * SIZE[2]);
  });
  return [
    order,
    {
      'box, ns a cell': rounded(box),
      'hex, times box': rounded(hex / box),
      'triangle, times box': rounded(triangle / box),
    },
  ];
});
console.table(Object.fromEntries(rows));
