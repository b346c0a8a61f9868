// Runs the benchmarks one after another, each in a process of its own: all of them, or those named.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const all = readdirSync('bench').flatMap((file) =>
  file.endsWith('.ts') && file !== 'run.ts' ? file.slice(0, -3) : [],
);
const named = process.argv.slice(2).filter((name) => name !== '--');
if (named.some((name) => !all.includes(name))) throw new Error(`The benchmarks are: ${all.join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of named.length > 0 ? named : all) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync('node', ['--import=tsx', '--conditions=source', `bench/${name}.ts`], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
