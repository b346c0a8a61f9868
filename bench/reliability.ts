// Every set in every order: 100 seeds at the usual size, and 3 on a very large grid. A failure stops the run.
import { ORDERS, type Vec3 } from '#model';
import { solve } from '../packages/solver3d/dist/index.js';
import { generatedSets } from '../packages/solver3d/test/support/generated-rules.ts';
import { isFlat, sharedSets, usualSize } from './support/rule-sets.ts';
import { median, milliseconds, rounded, solved } from './support/timing.ts';

const rows = [...sharedSets(), ...generatedSets()].map(([name, rules]) => {
  const large: Vec3 = isFlat(rules) ? [1024, 1, 1024] : [256, 8, 256];
  const columns = ORDERS.flatMap((order) => {
    const times = (size: Vec3, seeds: number): number[] =>
      Array.from({ length: seeds }, (_, seed) =>
        milliseconds(() => solved(solve({ rules: { ...rules }, size, seed, order }))),
      );
    const slowestLarge = Math.max(...times(large, 3));
    const usual = times(usualSize(rules), 100);
    return [
      [`${order}: slowest / median`, rounded(Math.max(...usual) / median(usual))],
      [`${order}: large ms`, rounded(slowestLarge)],
    ];
  });
  return [name, Object.fromEntries(columns)];
});
console.table(Object.fromEntries(rows));
