import { expose } from 'comlink';
import {
  bake,
  check,
  checkStructure,
  exportKit,
  exportPng,
  exportTiled,
  exportWorld,
  type Files,
  type Kit,
  type OpenedKit,
  packModels,
  type Report,
  readPack,
  type TiledExport,
  unpackModels,
  unzipKit,
} from '#baker';
import { type Picture, picturesOf } from '#image';
import { looksSymmetric } from '#kit';
import type { Table, World } from '#model';
import type { Spot } from '../author/edits/spots.ts';

/** A kit, ready to be shown. */
export interface Loaded extends Pick<OpenedKit, 'kit' | 'warnings' | 'assumed'> {
  table: Table;
  /** Every piece, as one GLB. */
  models: Uint8Array;
  /** The files that were read. */
  used: string[];
}

// The worker keeps nothing that it is not handed again, so a new one can take over after a crash.
const api = {
  bake,
  checkStructure,
  unzipKit,

  check: async (kit: Kit, models: Uint8Array): Promise<Report> => check(kit, await unpackModels(models)),

  async load(paths: string[], read: Files['read'], entry?: string): Promise<Loaded> {
    const used = new Set<string>();
    const files: Files = {
      list: async () => paths,
      read(path) {
        used.add(path);
        return read(path);
      },
    };
    const { kit, models, warnings, assumed } = await readPack(files, entry);
    return { kit, table: bake(kit), models: await packModels(models), warnings, assumed, used: [...used] };
  },

  async looksSymmetric(kit: Kit, models: Uint8Array, spots: Spot[]): Promise<boolean> {
    const pieces = await unpackModels(models);
    return spots.every(({ module, face, cell }) => looksSymmetric(kit, pieces, module, face, cell));
  },

  exportKit: async (kit: Kit, models: Uint8Array): Promise<Uint8Array> => exportKit(kit, await unpackModels(models)),

  picturesOf: async (models: Uint8Array): Promise<Map<string, Picture>> => picturesOf(await unpackModels(models)),

  exportPng: async (
    table: Table,
    world: World,
    models: Uint8Array,
    options: { tileSize: number },
  ): Promise<Uint8Array> => exportPng(table, world, await unpackModels(models), options),

  exportTiled: async (table: Table, world: World, models: Uint8Array, image: string): Promise<TiledExport> =>
    exportTiled(table, world, await unpackModels(models), image),

  async exportWorld(
    table: Table,
    world: World,
    models: Uint8Array,
    options?: Parameters<typeof exportWorld>[3],
  ): Promise<Uint8Array> {
    return exportWorld(table, world, await unpackModels(models), options);
  },
};

export type BakerApi = typeof api;

expose(api);
