import { InputError } from '#model';
import type { Files } from '../files/files.ts';
import { isImage, isTiledMap, isVox } from '../files/paths.ts';
import { readPng } from '../image/png.ts';
import { colourSamples, type Raster } from './colours.ts';
import type { Samples } from './sample.ts';
import { tiledSamples } from './tiled-maps.ts';

export const isSample = (path: string): boolean => isImage(path) || isTiledMap(path) || isVox(path);

function bitmapOf(bytes: Uint8Array, file: string): Raster {
  const { width, height, pixels } = readPng(bytes, file);
  return { file, size: [width, 1, height], pixels };
}

/**
 * Reads bitmaps, Tiled maps or voxel models for `learnPatterns`. The names of the files that a Tiled map's kit needs
 * begin with `stem`.
 *
 * @example
 * const { kit, examples } = await readSamples(files, ['flowers.png']);
 */
export async function readSamples(files: Files, paths: string[], stem = 'kit'): Promise<Samples> {
  if (paths.every(isTiledMap)) return tiledSamples(files, paths, stem);
  const contents = await Promise.all(paths.map((path) => files.read(path)));
  if (paths.every(isImage))
    return colourSamples(
      paths.map((path, index) => bitmapOf(contents[index], path)),
      'pixels',
    );
  if (paths.every(isVox)) {
    const { readVoxels } = await import('../models/vox.ts');
    return colourSamples(
      paths.map((file, index) => ({ file, ...readVoxels(contents[index], file) })),
      'voxels',
    );
  }
  throw new InputError(
    `${paths.join(', ')}: samples must be all bitmaps (.png), all Tiled maps (.tmx, .tmj) or all voxel models (.vox).`,
  );
}
