// The built solver beside the native AC-4 yardstick, where that is present; and its time a cell in every order.
import { execFileSync } from 'node:child_process';
import { cellCount, ORDERS } from '#model';
import { solve } from '../packages/solver3d/dist/index.js';
import { generatedSets } from '../packages/solver3d/test/support/generated-rules.ts';
import { hasShared, sharedPath } from '../test/shared.ts';
import { bundledSets, sharedSets, usualSize } from './support/rule-sets.ts';
import { medianMilliseconds, rounded, solved } from './support/timing.ts';

const own = [...generatedSets(), ...(await bundledSets('town', 'islands', 'dungeon', 'countryside'))];

if (hasShared) {
  const yardstick = sharedPath('yardstick/yardstick.mjs');
  execFileSync('node', [yardstick, 'packages/solver3d/dist/index.js'], { stdio: 'inherit' });
  const { compare } = await import(yardstick);
  // The yardstick stops at a set whose variety falls short, which should not hide the others.
  for (const set of own) await compare(solve, [set]).catch((error: Error) => console.log(error.message));
}

const rows = [...sharedSets(), ...own].map(([name, rules]) => {
  const size = usualSize(rules);
  const times = ORDERS.map((order) => {
    const time = medianMilliseconds((seed) => solved(solve({ rules: { ...rules }, size, seed, order })));
    return [`${order} ns a cell`, rounded((1e6 * time) / cellCount(size))];
  });
  return [name, { tiles: rules.weights.length, ...Object.fromEntries(times) }];
});
console.table(Object.fromEntries(rows));
