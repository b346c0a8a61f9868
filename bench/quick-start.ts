// The README's first command beside an empty script, turn and turn about.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MORTISE, node } from './features/command.ts';
import { median, milliseconds, rounded } from './support/timing.ts';

const folder = mkdtempSync(join(tmpdir(), 'mortise-'));
writeFileSync(join(folder, 'empty.js'), '');
const lines = [['empty.js'], [MORTISE, 'generate', 'town', '-o', 'town.glb']];
const rounds = Array.from({ length: 15 }, () => lines.map((words) => milliseconds(() => node(folder, ...words))));
const [empty, town] = lines.map((_, line) => median(rounds.map((round) => round[line])));
rmSync(folder, { recursive: true });
console.table([
  { 'empty, ms': rounded(empty), 'generate town, ms': rounded(town), ratio: rounded(town / empty), target: 10 },
]);
