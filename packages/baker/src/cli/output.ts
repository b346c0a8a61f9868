import { accessSync, constants, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '#model';
import { diskError } from './disk.ts';

/** Refuses a place that cannot be written, so that no long run is wasted on it. */
export function checkOutput(path: string): void {
  try {
    accessSync(dirname(path), constants.W_OK);
    if (!existsSync(path)) return;
    if (!statSync(path).isFile()) throw new InputError(`${path} cannot be written: it is not a plain file.`);
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw diskError(error, path, 'written');
  }
}

/** A file to write. */
export interface Output {
  path: string;
  content: Uint8Array | string;
}

/**
 * Replaces files that belong together, none of them before all are written. A failure or Ctrl+C leaves the old ones as
 * they were, and nothing beside them.
 */
export async function writeOutputs(...outputs: Output[]): Promise<void> {
  if (outputs.length === 0) return;
  const [{ path, content }, ...others] = outputs;
  checkOutput(path);
  // The library's own write overlooks a disk that fills up halfway, so it is left only the rest of the job.
  async function fill(draft: string): Promise<void> {
    writeFileSync(draft, content);
    await writeOutputs(...others);
  }
  await writeFileAtomic(path, '', { tmpfileCreated: fill }).catch((error) => {
    throw diskError(error, path, 'written');
  });
}
