import { InputError } from '#model';
import { checkBytes, checkCount, FILE_LIMITS } from '../../schema/limits.ts';
import { type Files, filesOf } from './files.ts';
import { fileNameOf, isClutter, isModel, resolvePath } from './paths.ts';

const ZIP_ENDING = /\.zip$/i;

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

type Entry = [path: string, content: Uint8Array];

/** The files of one zip, without the clutter of archivers. They are added to the `total`, which must stay within the limits. */
async function entriesOf(bytes: Uint8Array, name: string, total: { files: number; bytes: number }): Promise<Entry[]> {
  const { unzipSync } = await import('fflate');
  const isWanted = (entry: string): boolean =>
    !/[/\\]$/.test(entry) && !isClutter(resolvePath(fileNameOf(name), pathOf(entry)));
  try {
    // A first pass that takes nothing, so that the limits are known to hold before anything is unpacked.
    unzipSync(bytes, {
      filter({ size, originalSize }) {
        total.bytes += Math.max(size, originalSize);
        checkBytes(`${name}: unpacked, it`, total.bytes, FILE_LIMITS.unpackedZipBytes);
        checkCount(name, ++total.files, 'files or more', FILE_LIMITS.files);
        return false;
      },
    });
    const entries = Object.entries(unzipSync(bytes, { filter: (entry) => isWanted(entry.name) }));
    return entries.map(([entry, content]) => [pathOf(entry), content]);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${name}: this is not a zip that can be read; it may be cut off or encrypted.`);
  }
}

/**
 * The files of a zip by path, without a folder that holds them all. In a zip that has no kit or model of its own, the
 * zips within it are unpacked as folders.
 */
export async function unzipKit(bytes: Uint8Array, name = 'The zip'): Promise<Map<string, Uint8Array>> {
  const total = { files: 0, bytes: 0 };
  const outer = await entriesOf(bytes, name, total);
  const isWrapper = !outer.some(([path]) => isModel(path) || /kit\.json$/i.test(path));
  const entries: Entry[] = [];
  for (const [path, content] of outer)
    if (isWrapper && ZIP_ENDING.test(path))
      for (const [inner, file] of await entriesOf(content, `${name}, ${path}`, total))
        entries.push([`${path.replace(ZIP_ENDING, '')}/${inner}`, file]);
    else entries.push([path, content]);
  const paths = entries.map(([path]) => path);
  const top = /^[^/]*\//.exec(paths[0] ?? '')?.[0] ?? '';
  const skipped = paths.every((path) => path.startsWith(top)) ? top.length : 0;
  return new Map(entries.map(([, content], index) => [paths[index].slice(skipped), content]));
}

/** A zip as a kit's folder. `name` is for messages. */
export const filesOfZip = async (bytes: Uint8Array, name?: string): Promise<Files> =>
  filesOf(await unzipKit(bytes, name));
