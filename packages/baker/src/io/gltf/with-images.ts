import { sourcesOfKit } from '../../schema/kit.ts';
import type { Models } from './models.ts';
import type { addImages } from './quads.ts';
import { addCubes } from './voxels.ts';

/** `addImages`, whose decoder is loaded only for a kit that has images. */
export async function withImages(...[models, kit, ...rest]: Parameters<typeof addImages>): Promise<Models> {
  if (kit.voxels) return addCubes(models, kit);
  const sources = sourcesOfKit(kit);
  const hasImages = sources.some(({ image, sprite, color }) => (image ?? sprite ?? color) !== undefined);
  return hasImages ? (await import('./quads.ts')).addImages(models, kit, ...rest) : models;
}
