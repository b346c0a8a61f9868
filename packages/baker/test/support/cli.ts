import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { onTestFinished } from 'vitest';
import { bytesOf, type Contents } from './models.ts';

const MAIN = fileURLToPath(new URL('../../src/cli/main.ts', import.meta.url));
const TSX = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;

/** A folder with these files, which goes when the test ends. */
export function folderWith(contents: Contents = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'mortise-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(contents)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytesOf(content));
  }
  return folder;
}

/** Starts the command from its sources. `preload` is a module to run in it first. */
export const start = (cwd: string, words: string[], preload?: string) =>
  spawn(
    process.execPath,
    ['--conditions=source', '--import', TSX, ...(preload ? ['--import', preload] : []), MAIN, ...words],
    { cwd },
  );

export async function mortise(cwd: string, ...words: string[]) {
  const child = start(cwd, words);
  const [stdout, stderr, [status]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  return { status, stdout, stderr };
}
