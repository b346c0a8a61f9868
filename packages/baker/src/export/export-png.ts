import { gridOf, InputError, type Table, type World } from '#model';
import { MAKER } from '../io/files/outputs.ts';
import type { Models } from '../io/gltf/models.ts';
import { picturesOf } from '../io/gltf/quads.ts';
import { checkPixels, largestTileWidth } from '../io/image/limits.ts';
import { blankPicture, type Picture, paste, scaledTo } from '../io/image/picture.ts';
import { writePng } from '../io/image/png.ts';
import { TileLayout } from './tile-layout.ts';
import { Tiling } from './tiling.ts';

/**
 * A 2D world as a PNG file. `tileSize` is the width of a tile in pixels, and the kit's own when left out.
 *
 * @example
 * const png = exportPng(table, world, models, { tileSize: 16 });
 */
export function exportPng(
  table: Table,
  world: World,
  models: Models,
  { tileSize }: { tileSize?: number } = {},
): Uint8Array<ArrayBuffer> {
  const tiling = new Tiling(table, picturesOf(models), world);
  if (tileSize !== undefined && !(Number.isInteger(tileSize) && tileSize > 0))
    throw new InputError('The tile size must be a whole number of pixels, 1 or more.');
  const layout = new TileLayout(gridOf(table), scaledTo(tiling.tileSize, tileSize ?? tiling.tileSize[0]), world);
  checkPixels(
    'The picture',
    layout.size,
    ` Choose a tile size of at most ${largestTileWidth(tiling.tileSize, world.size)}.`,
  );
  const [map, cornerOf] = [blankPicture(...layout.size), layout.corners()];
  const tiles: Picture[] = [];
  for (const [cell, entry] of world.cells.entries()) {
    const [look, at] = [tiling.lookAt(cell, entry), tiling.placeOf(cell)];
    tiles[look] ??= layout.clip(tiling.pictureOf(look, layout.extent), at);
    paste(map, tiles[look], ...cornerOf(at), true);
  }
  return writePng(map, MAKER);
}
