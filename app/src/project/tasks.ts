// What the baker worker does beyond opening and baking a kit. Models come to it packed.
import {
  bake,
  check,
  checkStructure,
  type ExportOptions,
  exportKit,
  exportPng,
  exportTiled,
  exportWorld,
  type Finding,
  type Kit,
  type Report,
  type TiledExport,
  unpackModels,
} from '#baker';
import { type Picture, picturesOf } from '#image';
import { looksSymmetric } from '#kit';
import type { Face, Table, World } from '#model';

export const tasks = {
  // Baking here costs the page nothing, where sending the table would hold it up.
  checkStructure: async (kit: Kit): Promise<Finding[]> => checkStructure(kit, bake(kit)),

  check: async (kit: Kit, models: Uint8Array): Promise<Report> => check(kit, await unpackModels(models)),

  async looksSymmetric(
    kit: Kit,
    models: Uint8Array,
    spots: { module: string; face: Face; cell?: number }[],
  ): Promise<boolean> {
    const pieces = await unpackModels(models);
    return spots.every(({ module, face, cell }) => looksSymmetric(kit, pieces, module, face, cell));
  },

  picturesOf: async (models: Uint8Array): Promise<Map<string, Picture>> => picturesOf(await unpackModels(models)),

  exportKit: async (kit: Kit, models: Uint8Array): Promise<Uint8Array> => exportKit(kit, await unpackModels(models)),

  exportPng: async (
    table: Table,
    world: World,
    models: Uint8Array,
    options: { tileSize: number },
  ): Promise<Uint8Array> => exportPng(table, world, await unpackModels(models), options),

  exportTiled: async (table: Table, world: World, models: Uint8Array, image: string): Promise<TiledExport> =>
    exportTiled(table, world, await unpackModels(models), image),

  exportWorld: async (table: Table, world: World, models: Uint8Array, options?: ExportOptions): Promise<Uint8Array> =>
    exportWorld(table, world, await unpackModels(models), options),
};
