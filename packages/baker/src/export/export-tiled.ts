import type { Pose, Table, World } from '#model';
import { MAKER } from '../io/files/outputs.ts';
import type { Models } from '../io/gltf/models.ts';
import { picturesOf } from '../io/gltf/quads.ts';
import { checkPixels } from '../io/image/limits.ts';
import { blankPicture, type Extent, type Picture, paste, posed, resized } from '../io/image/picture.ts';
import { writePng } from '../io/image/png.ts';
import { type Look, Tiling } from './tiling.ts';

// Tiled keeps a tile's pose in the top bits of its number: it flips along the diagonal, then across, then down.
const [ACROSS, DOWN, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
const TURNED = [0, DIAGONAL + DOWN, ACROSS + DOWN, DIAGONAL + ACROSS];
const MIRRORED = [ACROSS, DIAGONAL, DOWN, DIAGONAL + ACROSS + DOWN];

const flagsOf = ({ turn, mirrored }: Pose): number => (mirrored ? MIRRORED : TURNED)[turn];

/** A map for the Tiled editor, and the image that must lie beside it. */
export interface TiledExport {
  /** The text of the `.tmj` file. */
  map: string;
  tileset: Uint8Array<ArrayBuffer>;
}

/** Pictures of one size as a sprite sheet that is about square. */
function sheetOf(pictures: Picture[], [width, height]: Extent): Picture {
  const columns = Math.max(1, Math.ceil(Math.sqrt(pictures.length)));
  const extent: Extent = [columns * width, Math.max(1, Math.ceil(pictures.length / columns)) * height];
  checkPixels('The tileset', extent);
  const sheet = blankPicture(...extent);
  for (const [index, picture] of pictures.entries())
    paste(sheet, picture, (index % columns) * width, Math.floor(index / columns) * height);
  return sheet;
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

  const [width, , height] = world.size;
  const [tilewidth, tileheight] = tileSize;
  const layers = Array.from({ length: stacks.reduce((most, { length }) => Math.max(most, length), 1) }, (_, level) => ({
    ...{ type: 'tilelayer', id: level + 1, name: level === 0 ? 'Tiles' : `Props ${level}` },
    ...{ x: 0, y: 0, width, height, opacity: 1, visible: true },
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
  const map = {
    ...{ type: 'map', version: '1.10', orientation: 'orthogonal', renderorder: 'right-down', infinite: false },
    ...{ width, height, tilewidth, tileheight, nextlayerid: layers.length + 1, nextobjectid: 1 },
    properties: [{ name: 'seed', type: 'string', value: String(world.seed) }],
    tilesets: [tileset],
    layers,
  };
  return { map: `${JSON.stringify(map)}\n`, tileset: writePng(sheet, MAKER) };
}
