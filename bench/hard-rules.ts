// Rules that must close: tile sets with a border on four sides, beside Punch Out Model Synthesis; and pipes in 3D.
// `npm run bench -- hard-rules 20` takes 20 seeds of each, and `hard-rules 1 large` adds one at 512x512.
// The yardstick's verifier checks every grid.
import { readFileSync } from 'node:fs';
import type { Rules, Vec3 } from '#model';
import { solve } from '../packages/solver3d/dist/index.js';
import { closedPipes } from '../packages/solver3d/test/support/generated-rules.ts';
import { hasShared, sharedPath } from '../test/shared.ts';
import { median, milliseconds, rounded } from './support/timing.ts';

/** The variety of the maps that it has published, in bits, and its seconds at 128x128. 145 is where it was stopped. */
const POMS: Record<string, { bits?: number; seconds: number }> = {
  1985: { bits: 6.76, seconds: 20 },
  amarelo: { bits: 6.06, seconds: 16 },
  jawbreaker: { bits: 7.79, seconds: 17 },
  'mc-caves': { bits: 7.12, seconds: 145 },
  'pill-mortal': { bits: 6.79, seconds: 18 },
  psygen: { bits: 8.03, seconds: 145 },
  vilenes: { bits: 4.68, seconds: 145 },
  kyst: { seconds: 145 },
};
const SEEDS = Number(process.argv[2] ?? 5);
const LARGE_SIDE = 512;
const LARGE_SECONDS = 30;

if (hasShared) {
  const { verify } = await import(sharedPath('yardstick/yardstick.mjs'));

  const measure = (rules: Rules, size: Vec3, seeds: number, timeLimit?: number) => {
    const bits: number[] = [];
    const seconds = Array.from({ length: seeds }, (_, seed) => {
      let result: ReturnType<typeof solve> | undefined;
      const time = milliseconds(() => (result = solve({ rules: { ...rules }, size, seed, timeLimit })));
      if (result?.status === 'solved') bits.push(verify(rules, size, result.cells));
      return time / 1000;
    });
    return {
      solved: `${bits.length}/${seeds}`,
      'median s': rounded(median(seconds)),
      'slowest s': rounded(Math.max(...seconds)),
      'least bits': bits.length > 0 ? rounded(Math.min(...bits)) : undefined,
    };
  };

  const sets = Object.entries(POMS).map(([name, poms]) => {
    const rules: Rules = JSON.parse(readFileSync(sharedPath(`hard-rules/${name}.json`), 'utf8'));
    return { name, poms, rules };
  });
  const rows = sets.map(({ name, poms, rules }) => {
    const seeds = poms.bits ? SEEDS : 1;
    const ours = measure(rules, [128, 1, 128], seeds);
    // Giving up is quick, and must never pass for a timing.
    const timesAsFast = ours.solved === `${seeds}/${seeds}` ? rounded(poms.seconds / ours['median s']) : undefined;
    return [name, { ...ours, 'POMS bits': poms.bits, 'POMS s': poms.seconds, 'times as fast': timesAsFast }];
  });
  console.table(Object.fromEntries([...rows, ['pipes, 32x32x32', measure(closedPipes(), [32, 32, 32], SEEDS)]]));

  const large = sets
    .filter(({ poms }) => poms.bits && process.argv[3] === 'large')
    .map(({ name, rules }) => [
      `${name}, ${LARGE_SIDE}x1x${LARGE_SIDE}`,
      measure(rules, [LARGE_SIDE, 1, LARGE_SIDE], 1, LARGE_SECONDS),
    ]);
  if (large.length > 0) console.table(Object.fromEntries(large));
}
