import type { World } from '#model';
import { baker } from '../project/baker.ts';
import { useProject } from '../project/store.ts';

export const MAP_FORMATS = [
  { value: 'png', label: 'PNG', title: 'The whole map as one picture.' },
  {
    value: 'tmj',
    label: 'Tiled',
    title: 'A zip of a .tmj map and its tileset, for the Tiled editor and the engines that read it.',
  },
] as const;

/** A 2D world as a file to download. `tileSize` is for a PNG. */
export async function mapFile(
  format: 'png' | 'tmj',
  world: World,
  stem: string,
  tileSize: number,
): Promise<[name: string, content: Uint8Array]> {
  const { table, models } = useProject.getState();
  if (format === 'png') return [`${stem}.png`, await baker.exportPng(table, world, models, { tileSize })];
  const image = `${stem}.tileset.png`;
  const [{ map, tileset }, { strToU8, zipSync }] = await Promise.all([
    baker.exportTiled(table, world, models, image),
    import('fflate'),
  ]);
  return [`${stem}.zip`, zipSync({ [`${stem}.tmj`]: strToU8(map), [image]: tileset }, { level: 1 })];
}
