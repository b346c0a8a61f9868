import { execFile } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';

/** The environment of a stranger's shell: without what pnpm and Vitest add for their own children. */
export const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) =>
        !/^(npm_(?!config_(registry|cache|userconfig)$)|pnpm_config_verify|NODE_(ENV|PATH)$|VITEST|INIT_CWD$)/i.test(
          name,
        ),
    ),
  ),
  NEXT_TELEMETRY_DISABLED: '1',
  PATH: process.env.PATH?.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};

/** Runs a program, and gives its standard output. A failure throws with all that it printed. */
export async function run(cwd: string, program: string, ...words: string[]) {
  const { stdout } = await promisify(execFile)(program, words, { cwd, env, maxBuffer: 2 ** 26 }).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

/** A new, empty project within `parent`, with these packages installed. It fails if one of them needs a later Node. */
export async function projectWith(parent: string, ...packages: string[]) {
  const folder = mkdtempSync(join(parent, 'project-'));
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  await run(folder, 'npm', 'install', '--engine-strict', '--no-audit', '--no-fund', ...packages);
  return folder;
}
