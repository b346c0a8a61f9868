// How often the first finding of `check` names the module of a single slip. `npm run bench -- diagnosis all` makes every
// slip, which takes about an hour; a number makes so many in each kit.
import { basename } from 'node:path';
import { bundledKits, openKit } from '../packages/baker/src/cli/open-kit.ts';
import { slipsOf, verdictOn } from '../packages/baker/test/support/slips.ts';
import { hasShared, sharedPath } from '../test/shared.ts';
import { median } from './support/timing.ts';

const [asked = '60'] = process.argv.slice(2);
const percent = (some: unknown[], all: unknown[]): number => Math.round((1000 * some.length) / all.length) / 10;

type Timed = ReturnType<typeof verdictOn> & { ms: number };

function rowOf(kit: string, verdicts: Timed[]): object {
  const breaking = verdicts.filter(({ breaks }) => breaks);
  const grave = breaking.filter(({ isGrave }) => isGrave);
  const named = (some: Timed[]): number =>
    percent(
      some.filter(({ isNamed }) => isNamed),
      some,
    );
  return {
    kit,
    slips: verdicts.length,
    breaking: breaking.length,
    'named %': named(breaking),
    'named of those that lose a module %': named(grave),
    'exactly undone %': percent(
      breaking.filter(({ isUndone }) => isUndone),
      breaking,
    ),
    'median ms': Math.round(median(breaking.map(({ ms }) => ms))),
  };
}

const byKit = new Map<string, Timed[]>();
for (const name of [...bundledKits(), ...(hasShared ? [sharedPath('kits/marian-city/city.glb')] : [])]) {
  const opened = await openKit(name);
  if (opened.kit.patterns) continue;
  const verdicts: Timed[] = [];
  for (const slip of slipsOf(opened.kit).slice(0, asked === 'all' ? undefined : Number(asked))) {
    const start = performance.now();
    verdicts.push({ ...verdictOn(opened, slip), ms: performance.now() - start });
  }
  byKit.set(basename(name), verdicts);
}
console.table([...[...byKit].map(([kit, verdicts]) => rowOf(kit, verdicts)), rowOf('all', [...byKit.values()].flat())]);
