// Runs the benchmarks on the built packages, each in a process of its own: all of them, or the one named.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';

const all = readdirSync('bench').flatMap((file) =>
  file.endsWith('.ts') && file !== 'run.ts' ? file.slice(0, -3) : [],
);
const [named, ...words] = process.argv.slice(2).filter((word) => word !== '--');
if (named && !all.includes(named)) throw new Error(`The benchmarks are: ${all.join(', ')}.`);

console.log(`Node ${process.version}, ${cpus().length} x ${cpus()[0].model}`);
for (const name of named ? [named] : all) {
  console.log(`\n== ${name}`);
  const { status } = spawnSync('node', ['--import=tsx', `bench/${name}.ts`, ...words], {
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
