// Every feature through every interface, on a small input and a large one. Words after the name choose among those.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { timeApp } from './features/app.ts';
import { timeCommand } from './features/command.ts';
import { FEATURES, makeInput, SCALES } from './features/inputs.ts';
import { timeLibrary } from './features/library.ts';
import { rounded } from './support/timing.ts';

const INTERFACES = { library: timeLibrary, command: timeCommand, app: timeApp };

function chosen<T>(all: Record<string, T>): [string, T][] {
  const named = Object.entries(all).filter(([name]) => process.argv.includes(name));
  return named.length > 0 ? named : Object.entries(all);
}

const scratch = mkdtempSync(join(tmpdir(), 'mortise-'));
const rows = Object.fromEntries(FEATURES.map((feature) => [feature, {} as Record<string, number>]));
for (const [scale, shape] of chosen(SCALES)) {
  const input = await makeInput(join(scratch, scale), shape);
  console.log(`${scale}: ${input.description}`);
  for (const [name, time] of chosen(INTERFACES))
    for (const [feature, ms] of Object.entries(await time(input))) rows[feature][`${name}, ${scale}`] = rounded(ms);
}
console.table(rows);
rmSync(scratch, { recursive: true });
