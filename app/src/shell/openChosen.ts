import { openSamplesOrKit } from '../sample/openSamples.ts';

/** Opens one saved world in the open kit, and anything else as a kit or its samples. */
export async function openChosen(files: Map<string, File>): Promise<void> {
  const [file] = files.values();
  if (files.size === 1 && /\.json$/i.test(file.name)) {
    const { isWorldFile, openWorldFile } = await import('../direct/edit/files.ts');
    if (await isWorldFile(file)) return openWorldFile(file);
  }
  return openSamplesOrKit(files);
}
