import { sourcesOf } from '../../schema/kit.ts';
import type { Models } from './models.ts';
import type { addImages } from './quads.ts';

/** `addImages`, whose decoder is loaded only for a kit that has images. */
export async function withImages(...[models, kit, ...rest]: Parameters<typeof addImages>): Promise<Models> {
  const sources = Object.values(kit.modules).flatMap(sourcesOf);
  const hasImages = sources.some(({ image, sprite }) => (image ?? sprite) !== undefined);
  return hasImages ? (await import('./quads.ts')).addImages(models, kit, ...rest) : models;
}
