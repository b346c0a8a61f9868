import { checkBytes, FILE_LIMITS, isModel, withoutEndings } from '#kit';
import { InputError } from '#model';
import { baker } from './baker.ts';

const ZIP = /\.zip$/i;

const bytesOf = async (file: File): Promise<Uint8Array> => new Uint8Array(await file.arrayBuffer());

/** Reads chosen files as one kit's folder, and names it after its zip, its folder or its only model. */
export async function gather(files: Map<string, File>): Promise<{ name: string; contents: Map<string, Uint8Array> }> {
  if (files.size === 0) throw new InputError('There are no files in what was chosen.');
  if (files.size > FILE_LIMITS.files)
    throw new InputError(`A kit may hold at most ${FILE_LIMITS.files.toLocaleString('en')} files.`);
  for (const [path, { size }] of files) checkBytes(path, size);
  const total = [...files.values()].reduce((sum, { size }) => sum + size, 0);
  checkBytes('What was chosen', total, FILE_LIMITS.unpackedZipBytes);

  const [[firstPath, first]] = files;
  if (files.size === 1 && ZIP.test(firstPath))
    return { name: first.name.replace(ZIP, ''), contents: await baker.unzipKit(await bytesOf(first), first.name) };
  const paths = [...files.keys()];
  const top = firstPath.slice(0, firstPath.indexOf('/') + 1);
  const folder = paths.every((path) => path.startsWith(top)) ? top : '';
  const models = paths.filter(isModel);
  const entries = [...files].map(async ([path, file]) => [path.slice(folder.length), await bytesOf(file)] as const);
  return {
    name: folder.slice(0, -1) || (models.length === 1 ? withoutEndings(models[0]) : 'Untitled kit'),
    contents: new Map(await Promise.all(entries)),
  };
}
