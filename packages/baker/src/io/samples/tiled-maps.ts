// Tiled maps as samples. All that lies in one cell, through every layer, is one module.
import { InputError } from '#model';
import type { KitModule } from '../../schema/kit.ts';
import { checkModuleCount } from '../../schema/limits.ts';
import type { Files } from '../files/files.ts';
import { MAKER } from '../files/outputs.ts';
import { alphaOf, blankPicture, type Extent, overlaid, type Picture, paste, posed } from '../image/picture.ts';
import { writePng } from '../image/png.ts';
import { sheetOf } from '../image/sheet.ts';
import { readTiledMap, type TiledLayer, type TiledMap } from '../import/tiled.ts';
import { poseOf, tileOf } from '../import/tiled-flips.ts';
import { EMPTY_KIT, exampleOfNames, type Samples } from './sample.ts';
import { cellsOfMap } from './tiled-cells.ts';
import { addTilesets, filesOfTileset, pictureOfTile, type Tileset } from './tiled-tilesets.ts';

/** A tile as it is drawn over a cell: its own, or one that is large enough to reach in from another. */
type Stroke = [layer: number, tile: number, left: number, top: number];

/** A map's cells, with its tiles numbered as in the maps that we write. */
interface Read extends ReturnType<typeof cellsOfMap> {
  map: TiledMap;
}

async function readMap(files: Files, path: string, tilesets: Tileset[]): Promise<Read> {
  const map = readTiledMap(await files.read(path), path);
  if ((map.orientation ?? 'orthogonal') !== 'orthogonal')
    throw new InputError(`${path}: patterns are learned from orthogonal maps, and this one is ${map.orientation}.`);
  const used = await addTilesets(tilesets, map, files, path);
  const { size, layers } = cellsOfMap(map, path);
  function renumber(number: number): number {
    if (tileOf(number) === 0) return 0;
    const owner = used.findLast(({ first }) => first <= tileOf(number));
    if (!owner || tileOf(number) >= owner.first + owner.tileset.count)
      throw new InputError(`${path}: the map holds tile ${tileOf(number)}, which is in none of its tilesets.`);
    return number - owner.first + owner.tileset.firstgid;
  }
  return { map, size, layers: layers.map((cells) => cells.map(renumber)) };
}

const faded = (picture: Picture, opacity = 1): Picture => ({
  ...picture,
  pixels: picture.pixels.map((pixel) => (pixel & 0xffffff) | (Math.round(alphaOf(pixel) * opacity) << 24)),
});

/** Draws the cells of maps that have these layers and tilesets, as Tiled does. */
class Painter {
  private readonly tiles = new Map<number, Picture>();

  constructor(
    private readonly layers: TiledLayer[],
    private readonly tilesets: Tileset[],
    private readonly extent: Extent,
  ) {}

  /** By cell, what is drawn over it. A tile stands on the lower left corner of its own cell. */
  strokesOf({ size: [columns, , rows], layers }: Read): Stroke[][] {
    const [width, height] = this.extent;
    const strokes = layers[0].map((): Stroke[] => []);
    for (const [layer, cells] of layers.entries())
      for (const [cell, tile] of cells.entries()) {
        const { visible, offsetx = 0, offsety = 0 } = this.layers[layer];
        if (tile === 0 || !visible) continue;
        const picture = this.pictureOf(tile);
        const { x = 0, y = 0 } = this.tilesetOf(tile).tileset.tileoffset ?? {};
        const left = (cell % columns) * width + Math.round(x + offsetx);
        const top = (Math.floor(cell / columns) + 1) * height - picture.height + Math.round(y + offsety);
        for (let row = Math.max(0, Math.floor(top / height)); row < rows && row * height < top + picture.height; row++)
          for (
            let column = Math.max(0, Math.floor(left / width));
            column < columns && column * width < left + picture.width;
            column++
          )
            strokes[row * columns + column].push([layer, tile, left - column * width, top - row * height]);
      }
    return strokes;
  }

  draw(strokes: Stroke[]): Picture {
    const layers = strokes.map(([layer, tile, left, top]) =>
      faded(paste(blankPicture(...this.extent), this.pictureOf(tile), left, top), this.layers[layer].opacity),
    );
    return layers.reduce(overlaid, blankPicture(...this.extent));
  }

  private tilesetOf(tile: number): Tileset {
    return this.tilesets.findLast(({ firstgid }) => firstgid <= tileOf(tile)) as Tileset;
  }

  private pictureOf(tile: number): Picture {
    const tileset = this.tilesetOf(tile);
    const picture =
      this.tiles.get(tile) ?? posed(pictureOfTile(tileset, tileOf(tile) - tileset.firstgid), poseOf(tile));
    this.tiles.set(tile, picture);
    return picture;
  }
}

/** `tile-5` for each tile in a cell, flipped or not, and the class that its tileset gives it. */
const tagsOf = (stack: number[], tilesets: Tileset[]): string[] => [
  ...new Set(
    stack.map(tileOf).flatMap((tile) => {
      const owner = tilesets.findLast(({ firstgid }) => firstgid <= tile);
      const { type, class: kind = type } = owner?.tileset.tiles?.find(({ id }) => id === tile - owner.firstgid) ?? {};
      return owner ? [`tile-${tile}`, ...(kind ? [kind.replaceAll(/[\s,;]+/g, '-')] : [])] : [];
    }),
  ),
];

/** `stem` begins the name of each file that the kit needs. */
export async function tiledSamples(files: Files, paths: string[], stem: string): Promise<Samples> {
  const tilesets: Tileset[] = [];
  const maps: Read[] = [];
  for (const path of paths) maps.push(await readMap(files, path, tilesets));
  const { tilewidth = 1, tileheight = 1, layers } = maps[0].map;
  const odd = maps.findIndex(
    ({ map }) => map.tilewidth !== tilewidth || map.tileheight !== tileheight || map.layers.length !== layers.length,
  );
  if (odd >= 0)
    throw new InputError(`${paths[odd]}: it needs the same tile size and as many tile layers as ${paths[0]}.`);

  const tileSize: Extent = [tilewidth, tileheight];
  const painter = new Painter(layers, tilesets, tileSize);
  const kinds = new Map<string, { name: string; stack: number[]; strokes: Stroke[] }>();
  const examples = maps.map((read) => {
    const names = painter.strokesOf(read).map((strokes, cell) => {
      const stack = read.layers.map((cells) => cells[cell]);
      const key = JSON.stringify([stack, strokes]);
      const kind = kinds.get(key) ?? { name: `cell-${kinds.size + 1}`, stack, strokes };
      kinds.set(key, kind);
      return kind.name;
    });
    return exampleOfNames(read.size, names);
  });
  checkModuleCount(paths.join(', '), kinds.size, 'different cells');

  const image = `${stem}.cells.png`;
  const sheet = sheetOf(
    [...kinds.values()].map(({ strokes }) => painter.draw(strokes)),
    tileSize,
  );
  const copies = tilesets.map((tileset, index) => filesOfTileset(tileset, `${stem}.tileset-${index + 1}`));
  const modules = [...kinds.values()].map(({ name, stack }, sprite): [string, KitModule] => [
    name,
    { image, sprite, tags: tagsOf(stack, tilesets), turns: [0], tiled: stack },
  ]);
  const tiledMap = {
    tilesets: tilesets.map(({ firstgid }, index) => ({ firstgid, source: copies[index][0][0] })),
    layers: layers.map(({ name, opacity, visible, offsetx, offsety }) => ({
      name,
      opacity,
      visible,
      offsetx,
      offsety,
    })),
  };
  return {
    kit: { ...EMPTY_KIT, tileSize, modules: Object.fromEntries(modules), tiledMap },
    examples,
    files: new Map([[image, writePng(sheet, MAKER)], ...copies.flat()]),
  };
}
