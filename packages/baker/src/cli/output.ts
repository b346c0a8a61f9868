import { accessSync, constants, existsSync, realpathSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '#model';
import { diskError } from './disk.ts';

/** Refuses a place that cannot be written, so that no long run is wasted on it, or that is one of the `inputs`. */
export function checkOutput(path: string, inputs: string[] = []): void {
  try {
    accessSync(dirname(path), constants.W_OK);
    if (!existsSync(path)) return;
    if (!statSync(path).isFile()) throw new InputError(`${path} cannot be written: it is not a plain file.`);
    if (inputs.some((input) => existsSync(input) && realpathSync(input) === realpathSync(path)))
      throw new InputError(`${path} is one of the files being read, and writing to it would destroy it.`);
    accessSync(path, constants.W_OK);
  } catch (error) {
    throw diskError(error, path, 'written');
  }
}

/** Replaces a file all at once: a failure or Ctrl+C leaves the old one as it was, and nothing beside it. */
export async function writeOutput(path: string, content: Uint8Array | string): Promise<void> {
  checkOutput(path);
  // The library's own write overlooks a disk that fills up halfway, so it is left only the rest of the job.
  await writeFileAtomic(path, '', { tmpfileCreated: (draft) => writeFile(draft, content) }).catch((error) => {
    throw diskError(error, path, 'written');
  });
}
