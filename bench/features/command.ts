import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { timeEach } from '../support/timing.ts';
import type { Input, Timings } from './inputs.ts';

const MORTISE = resolve('packages/baker/dist/bin/mortise.cjs');

const LINES = {
  'start-up': '--version',
  bake: 'bake kit -o table.json',
  check: 'check kit',
  infer: 'infer kit --fresh',
  learn: 'learn kit world.glb',
  generate: 'generate kit -o out.json',
  constrain: 'generate kit --preset connected -o out.json',
  export: 'export kit world.json -o out.glb',
};

/** Extra certificates slow the start of every script alike, which would flatter a ratio. */
const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** Runs Node to its end, and throws if it fails. `infer` has done its work even if it calls the worlds poor. */
export function node(cwd: string, ...words: string[]): void {
  const { status, stderr } = spawnSync(process.execPath, words, { cwd, env, stdio: ['ignore', 'ignore', 'pipe'] });
  if (status !== 0 && !stderr.includes('worlds are poor')) throw new Error(String(stderr));
}

export const timeCommand = ({ folder }: Input): Promise<Timings> =>
  timeEach(
    Object.fromEntries(
      Object.entries(LINES).map(([feature, line]) => [feature, () => node(folder, MORTISE, ...line.split(' '))]),
    ),
  );
