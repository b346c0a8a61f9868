import { cellCount, InputError, type Vec3 } from '#model';
import { type Extent, scaledTo } from './picture.ts';

/** The most pixels in one image, read or written: 8192 by 8192. */
const MOST_PIXELS = 2 ** 26;

export function checkPixels(what: string, [width, height]: Extent, advice = ''): void {
  if (width * height > MOST_PIXELS)
    throw new InputError(
      `${what} is ${width}x${height} pixels; the limit is ${MOST_PIXELS.toLocaleString('en')} in all.${advice}`,
    );
}

/** The widest tile of this shape with which a map's picture stays within the limit. */
export function largestTileWidth(tileSize: Extent, size: Vec3): number {
  const pixelsAt = (width: number): number => width * scaledTo(tileSize, width)[1] * cellCount(size);
  let width = Math.ceil(Math.sqrt((MOST_PIXELS / cellCount(size)) * (tileSize[0] / tileSize[1])));
  while (pixelsAt(width) > MOST_PIXELS) width--;
  return width;
}
