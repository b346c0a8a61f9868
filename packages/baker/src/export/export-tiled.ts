import type { Table, World } from '#model';
import { MAKER } from '../io/files/outputs.ts';
import type { Models } from '../io/gltf/models.ts';
import { picturesOf } from '../io/gltf/quads.ts';
import { type Picture, posed, resized } from '../io/image/picture.ts';
import { writePng } from '../io/image/png.ts';
import { sheetOf } from '../io/image/sheet.ts';
import { flagsOf } from '../io/import/tiled-flips.ts';
import { mapText } from './tiled-map.ts';
import { type Look, Tiling } from './tiling.ts';

/** A map for the Tiled editor, and the image that must lie beside it. */
export interface TiledExport {
  /** The text of the `.tmj` file. */
  map: string;
  tileset: Uint8Array<ArrayBuffer>;
}

/**
 * A 2D world as a Tiled map, with props on layers of their own. `image` is the file name that the tileset will have.
 *
 * @example
 * const { map, tileset } = exportTiled(table, world, models, 'map.tiles.png');
 */
export function exportTiled(table: Table, world: World, models: Models, image: string): TiledExport {
  const tiling = new Tiling(table, picturesOf(models), world);
  const { tileSize } = tiling;
  const looks = world.cells.map((entry, cell) => tiling.lookAt(cell, entry));
  const tiles = new Map<string, { id: number; picture: Picture; look: Look }>();

  function numberOf(look: Look, piece: string): number {
    const { entry } = look;
    // Tiled would not stretch an oblong tile that lies on its side, so such a one is stored turned.
    const isStoredPosed = entry.turn % 2 === 1 && tileSize[0] !== tileSize[1];
    const key = JSON.stringify([piece, entry.module, entry.part, isStoredPosed && flagsOf(entry)]);
    const layer = tiling.layerOf(look, piece);
    const picture = isStoredPosed ? resized(posed(layer, entry), tileSize) : layer;
    const tile = tiles.get(key) ?? { id: tiles.size, picture, look };
    tiles.set(key, tile);
    return 1 + tile.id + (isStoredPosed ? 0 : flagsOf(entry));
  }
  const stacks = tiling.looks.map((look) => look.pieces.map((piece) => numberOf(look, piece)));
  const sheet = sheetOf(
    [...tiles.values()].map(({ picture }) => picture),
    tileSize,
  );

  const [tilewidth, tileheight] = tileSize;
  const layers = Array.from({ length: stacks.reduce((most, { length }) => Math.max(most, length), 1) }, (_, level) => ({
    name: level === 0 ? 'Tiles' : `Props ${level}`,
    data: looks.map((look) => stacks[look][level] ?? 0),
  }));
  const tileset = {
    ...{ firstgid: 1, name: 'Tiles', image, imagewidth: sheet.width, imageheight: sheet.height },
    ...{ tilewidth, tileheight, margin: 0, spacing: 0, columns: sheet.width / tilewidth },
    tilecount: sheet.pixels.length / (tilewidth * tileheight),
    tiles: [...tiles.values()].map(({ id, look: { prototype } }) => ({
      id,
      type: prototype.module,
      properties: prototype.tags && [{ name: 'tags', type: 'string', value: prototype.tags.join(' ') }],
    })),
  };
  return { map: mapText(world, tileSize, [tileset], layers), tileset: writePng(sheet, MAKER) };
}
