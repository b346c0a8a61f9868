import { InputError } from '#model';
import { alphaOf, crop, type Extent, type Rectangle } from '../image/picture.ts';
import { type ImageFile, usualExtent } from '../image/read-images.ts';
import { gridOf, rectangleOf } from '../image/sheet.ts';
import type { Kit, KitModule } from '../kit/kit.ts';
import { fileNameOf, withoutEndings } from '../kit/paths.ts';

/**
 * Modules for images that no file lists: one for each image or, where the kit gives a `tileSize`, one for each sprite
 * of a larger image that is not empty.
 */
export function modulesOfImages(
  images: ImageFile[],
  settings: Partial<Kit>,
  warn: (message: string) => void,
): Kit['modules'] {
  if (images.length === 1 && !settings.tileSize)
    throw new InputError(
      `${images[0].path}: to cut this sheet into sprites, give their size in a kit.json beside it: { "tileSize": [16, 16] }.`,
    );
  const tileSize = settings.tileSize ?? (usualExtent(images.map(({ width, height }) => [width, height])) as Extent);
  const cut = { ...settings, tileSize };
  const modules = new Map<string, KitModule>();
  for (const file of images) {
    const { path: image, width, height } = file;
    const short = withoutEndings(fileNameOf(image));
    const name = images.some(({ path }) => path !== image && withoutEndings(fileNameOf(path)) === short)
      ? withoutEndings(image)
      : short;
    const [columns, rows] = settings.tileSize ? gridOf(file, cut) : [0, 0];
    if (width === tileSize[0] && height === tileSize[1]) modules.set(name, { image });
    else if (columns * rows === 0)
      warn(`${image} is left out: it is ${width}x${height} pixels, and the tiles are ${tileSize.join('x')}.`);
    else
      for (let sprite = 0; sprite < columns * rows; sprite++)
        if (crop(file, rectangleOf(file, cut, sprite) as Rectangle).pixels.some(alphaOf))
          modules.set(`${name}-${sprite}`, { image, sprite });
  }
  return Object.fromEntries(modules);
}
