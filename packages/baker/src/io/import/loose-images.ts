import { InputError } from '#model';
import { commonest } from '../../schema/commonest.ts';
import type { Kit, KitModule } from '../../schema/kit.ts';
import { checkModuleCount } from '../../schema/limits.ts';
import type { Warn } from '../files/files.ts';
import { fileNameOf, sidecarOf, withoutEndings } from '../files/paths.ts';
import { alphaOf, crop, type Extent, type Rectangle } from '../image/picture.ts';
import type { ImageFile } from '../image/read-images.ts';
import { gridOf, rectangleOf } from '../image/sheet.ts';
import { findSpriteSize } from './sprite-size.ts';

const shortNameOf = ({ path }: ImageFile): string => withoutEndings(fileNameOf(path));

function spriteSizeOf(sheet: ImageFile, warn: Warn): Extent {
  const size = findSpriteSize(sheet);
  const advice = `give their size in ${fileNameOf(sidecarOf(sheet.path))} beside it: { "tileSize": [16, 16] }.`;
  if (!size) throw new InputError(`${sheet.path}: to cut this sheet into sprites, ${advice}`);
  warn(
    `${sheet.path} is cut into sprites of ${size.join('x')} pixels, as its seams suggest. If that is wrong, ${advice}`,
  );
  return size;
}

/**
 * Modules for images that no file lists: one for each image or, for a lone image or where the kit gives a `tileSize`,
 * one for each sprite that is not empty.
 */
export function modulesOfImages(
  images: ImageFile[],
  settings: Partial<Kit>,
  warn: Warn,
): Pick<Kit, 'modules' | 'tileSize'> {
  const spriteSize = settings.tileSize ?? (images.length === 1 ? spriteSizeOf(images[0], warn) : undefined);
  const tileSize = spriteSize ?? (commonest(images.map(({ width, height }) => [width, height])) as Extent);
  const cut = { ...settings, tileSize };
  const modules = new Map<string, KitModule>();
  const uses = new Map<string, number>();
  for (const name of images.map(shortNameOf)) uses.set(name, (uses.get(name) ?? 0) + 1);
  for (const file of images) {
    const { path: image, width, height } = file;
    const name = uses.get(shortNameOf(file)) === 1 ? shortNameOf(file) : withoutEndings(image);
    const [columns, rows] = spriteSize ? gridOf(file, cut) : [0, 0];
    checkModuleCount(image, modules.size + columns * rows, `sprites of ${tileSize.join('x')}`);
    if (width === tileSize[0] && height === tileSize[1]) modules.set(name, { image });
    else if (columns * rows === 0)
      warn(`${image} is left out: it is ${width}x${height} pixels, and the tiles are ${tileSize.join('x')}.`);
    else
      for (let sprite = 0; sprite < columns * rows; sprite++)
        if (crop(file, rectangleOf(file, cut, sprite) as Rectangle).pixels.some(alphaOf))
          modules.set(`${name}-${sprite}`, { image, sprite });
  }
  return { modules: Object.fromEntries(modules), tileSize };
}
