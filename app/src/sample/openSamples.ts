import { create } from 'zustand';
import { isImage, isTiledMap, isVox, withoutEndings } from '#kit';
import { baker } from '../project/baker.ts';
import { gather } from '../project/gather.ts';
import { openContents, openFiles } from '../project/open.ts';

/** A picture that could be a sprite sheet or a sample, while the user is asked which. */
export const useAmbiguous = create<{ files?: Map<string, File> }>(() => ({}));

/** Opens bitmaps, Tiled maps or a voxel model as the kit of their patterns. */
export const openAsSamples = (files: Map<string, File>, isSample = isImage): Promise<void> =>
  openContents(async () => {
    const { contents } = await gather(files);
    const paths = [...contents.keys()].filter(isSample);
    return { name: withoutEndings(paths[0]), contents: await baker.learnSamples(contents, paths) };
  });

/** Opens files as samples where they plainly are, as a kit where they plainly are not, and else asks. */
export async function openSamplesOrKit(files: Map<string, File>): Promise<void> {
  const paths = [...files.keys()];
  if (paths.some(isTiledMap) && !paths.some((path) => path.endsWith('kit.json')))
    return openAsSamples(files, isTiledMap);
  if (paths.length === 1 && isVox(paths[0])) return openAsSamples(files, isVox);
  if (paths.length !== 1 || !isImage(paths[0])) return openFiles(files);
  const [[path, bytes]] = (await gather(files)).contents;
  const kind = await baker.kindOfPicture(bytes, path);
  if (kind === undefined) return useAmbiguous.setState({ files });
  return kind === 'sample' ? openAsSamples(files) : openFiles(files);
}
