import { checkBytes, FILE_LIMITS, isModel, withoutEndings } from '#kit';
import { InputError } from '#model';
import { baker } from './baker.ts';

const ZIP = /\.zip$/i;

const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

interface Gathered {
  name: string;
  contents: Map<string, Uint8Array>;
}

/** Several zips make one kit, with a folder for each. */
async function unzipAll(zips: File[]): Promise<Gathered> {
  const names = zips.map(({ name }) => name.replace(ZIP, ''));
  const contents = new Map<string, Uint8Array>();
  let total = 0;
  for (const [index, zip] of zips.entries())
    for (const [path, bytes] of await baker.unzipKit(await bytesOf(zip), zip.name)) {
      contents.set(zips.length > 1 ? `${names[index]}/${path}` : path, bytes);
      total += bytes.length;
      checkBytes('What was chosen', total, FILE_LIMITS.unpackedZipBytes);
    }
  return { name: names.join(' + '), contents };
}

/** Reads chosen files as one kit's folder, and names it after its zip, its folder or its only model. */
export async function gather(files: Map<string, File>): Promise<Gathered> {
  if (files.size === 0) throw new InputError('There are no files in what was chosen.');
  if (files.size > FILE_LIMITS.files)
    throw new InputError(`A kit may hold at most ${FILE_LIMITS.files.toLocaleString('en')} files.`);
  for (const [path, { size }] of files) checkBytes(path, size);
  const total = [...files.values()].reduce((sum, { size }) => sum + size, 0);
  checkBytes('What was chosen', total, FILE_LIMITS.unpackedZipBytes);

  const paths = [...files.keys()];
  const [firstPath] = paths;
  if (paths.every((path) => ZIP.test(path))) return unzipAll([...files.values()]);
  const top = firstPath.slice(0, firstPath.indexOf('/') + 1);
  const folder = paths.every((path) => path.startsWith(top)) ? top : '';
  const models = paths.filter(isModel);
  const entries = [...files].map(async ([path, file]) => [path.slice(folder.length), await bytesOf(file)] as const);
  return {
    name: folder.slice(0, -1) || (models.length === 1 ? withoutEndings(models[0]) : 'Untitled kit'),
    contents: new Map(await Promise.all(entries)),
  };
}
