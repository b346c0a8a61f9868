import { InputError } from '#model';
import { checkBytes, checkCount, FILE_LIMITS } from '../../schema/limits.ts';
import { type Files, filesOf } from './files.ts';
import { fileNameOf, isClutter, resolvePath } from './paths.ts';

/** The letters of the old DOS code page, from its first. Windows still writes names in it. */
const DOS_LETTERS = 'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑ';

/** A name that is not flagged as UTF-8 arrives as a character for each byte. macOS writes UTF-8 without the flag. */
function nameOf(entry: string): string {
  const codes = [...entry].map((letter) => letter.charCodeAt(0));
  if (codes.some((code) => code > 255)) return entry;
  const text = new TextDecoder().decode(Uint8Array.from(codes));
  return text.includes('\ufffd') ? codes.map((code, at) => DOS_LETTERS[code - 128] ?? entry[at]).join('') : text;
}

const pathOf = (entry: string): string =>
  nameOf(entry)
    .normalize()
    .replaceAll('\\', '/')
    .replace(/^(\.\/)+/, '');

/** The files of a zip by path, without the clutter of archivers and without a folder that holds them all. */
export async function unzipKit(bytes: Uint8Array, name = 'The zip'): Promise<Map<string, Uint8Array>> {
  const { unzipSync } = await import('fflate');
  const isWanted = (entry: string): boolean =>
    !/[/\\]$/.test(entry) && !isClutter(resolvePath(fileNameOf(name), pathOf(entry)));
  let entries: [string, Uint8Array][];
  try {
    let [count, unpackedBytes] = [0, 0];
    // A first pass that takes nothing, so that the limits are known to hold before anything is unpacked.
    unzipSync(bytes, {
      filter({ size, originalSize }) {
        unpackedBytes += Math.max(size, originalSize);
        checkBytes(`${name}: unpacked, it`, unpackedBytes, FILE_LIMITS.unpackedZipBytes);
        checkCount(name, ++count, 'files or more', FILE_LIMITS.files);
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
