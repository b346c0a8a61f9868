import { GRIDS, type World } from '#model';
import type { Extent } from '../io/image/picture.ts';
import { flagsOf, poseOf, tileOf } from '../io/import/tiled-flips.ts';
import type { Kit } from '../schema/kit.ts';
import type { TiledLayout } from '../schema/patterns.ts';

type Layer = TiledLayout['layers'][number] & { data: number[] };

/** The text of a `.tmj` file. */
export function mapText(
  { size, seed }: World,
  [tilewidth, tileheight]: Extent,
  tilesets: object[],
  layers: Layer[],
): string {
  const [width, , height] = size;
  const map = {
    ...{ type: 'map', version: '1.10', orientation: 'orthogonal', renderorder: 'right-down', infinite: false },
    ...{ width, height, tilewidth, tileheight, nextlayerid: layers.length + 1, nextobjectid: 1 },
    properties: [{ name: 'seed', type: 'string', value: String(seed) }],
    tilesets,
    layers: layers.map((layer, index) => ({
      ...{ type: 'tilelayer', id: index + 1, x: 0, y: 0, width, height, opacity: 1, visible: true },
      ...layer,
    })),
  };
  return `${JSON.stringify(map)}\n`;
}

/** A world of a kit that was learned from Tiled maps, in their layers and tilesets. `folder` leads from the map to the kit. */
export function exportLearnedMap({ modules, tiledMap, tileSize }: Kit, world: World, folder: string): string {
  const { tilesets, layers } = tiledMap as TiledLayout;
  const stacks = world.palette.map((entry) =>
    (modules[entry.module].tiled ?? []).map(
      (number) => number && tileOf(number) + flagsOf(GRIDS.box.compose(poseOf(number), entry)),
    ),
  );
  return mapText(
    world,
    tileSize as Extent,
    tilesets.map(({ firstgid, source }) => ({ firstgid, source: folder ? `${folder}/${source}` : source })),
    layers.map((layer, level) => ({ ...layer, data: world.cells.map((entry) => stacks[entry][level] ?? 0) })),
  );
}
