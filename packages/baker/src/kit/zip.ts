import { InputError } from '#model';
import { type Files, filesOf } from './files.ts';
import { checkBytes, FILE_LIMITS } from './limits.ts';
import { isClutter, resolvePath } from './paths.ts';

/** The files of a zip by path, without the clutter of archivers and without a folder that holds them all. */
export async function unzipKit(bytes: Uint8Array, name = 'The zip'): Promise<Map<string, Uint8Array>> {
  const { unzipSync } = await import('fflate');
  const pathOf = (entry: string): string => entry.replaceAll('\\', '/').replace(/^(\.\/)+/, '');
  const isWanted = (entry: string): boolean => !/[/\\]$/.test(entry) && !isClutter(resolvePath(name, pathOf(entry)));
  let entries: [string, Uint8Array][];
  try {
    let [count, unpackedBytes] = [0, 0];
    // A first pass that takes nothing, so that the limits are known to hold before anything is unpacked.
    unzipSync(bytes, {
      filter({ size, originalSize }) {
        unpackedBytes += Math.max(size, originalSize);
        checkBytes(`${name}: unpacked, it`, unpackedBytes, FILE_LIMITS.unpackedZipBytes);
        if (++count > FILE_LIMITS.files)
          throw new InputError(`${name}: it holds more than ${FILE_LIMITS.files} files.`);
        return false;
      },
    });
    entries = Object.entries(unzipSync(bytes, { filter: (entry) => isWanted(entry.name) }));
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name}: this is not a zip that can be read; it may be cut off or encrypted.`);
  }
  const paths = entries.map(([entry]) => pathOf(entry));
  const top = /^[^/]*\//.exec(paths[0] ?? '')?.[0] ?? '';
  const skipped = paths.every((path) => path.startsWith(top)) ? top.length : 0;
  return new Map(entries.map(([, content], index) => [paths[index].slice(skipped), content]));
}

/** A zip as a kit's folder. `name` is for messages. */
export const filesOfZip = async (bytes: Uint8Array, name?: string): Promise<Files> =>
  filesOf(await unzipKit(bytes, name));
