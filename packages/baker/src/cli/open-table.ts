import { existsSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { InputError, type Table } from '#model';
import { bake } from '../bake/bake.ts';
import { resolvePath } from '../io/files/paths.ts';
import { type Models, unpackModels } from '../io/gltf/models.ts';
import { parseJson } from '../schema/json.ts';
import type { Kit } from '../schema/kit.ts';
import { isTableOrRules, readTable } from '../schema/read-table.ts';
import { folderFiles, readUnpacked } from './disk.ts';
import { inputsOf, openKit } from './open-kit.ts';

export const TABLE_HELP = 'a kit (a file, a folder or a bundled name), a baked table, or bare rules';

/** A table, and its models for whoever needs them. */
export interface OpenedTable {
  table: Table;
  /** Unless a table or bare rules were given. */
  kit?: Kit;
  models(): Promise<Models>;
  /** The files on disk that it came from. */
  inputs: string[];
  /** The kit that it was baked from, if that lies on disk, and the folder of the kit's file. */
  source?: { kit: Kit; folder: string };
}

/** Reads a KIT, TABLE or RULES argument. */
export async function openTable(argument: string): Promise<OpenedTable> {
  const isJson = /\.json(\.gz)?$/i.test(argument) && existsSync(argument) && !statSync(argument).isDirectory();
  const data = isJson && parseJson(readUnpacked(argument), argument);
  if (!isTableOrRules(data)) {
    const opened = await openKit(argument);
    const { kit, folder, kitFile } = opened;
    const source = folder === undefined ? undefined : { kit, folder: dirname(join(folder, kitFile)) };
    return { table: bake(kit), kit, models: async () => opened.models, inputs: inputsOf(opened), source };
  }
  const table = readTable(data, argument);
  async function models(): Promise<Models> {
    if (table.models === undefined)
      throw new InputError(`${argument} names no models, so its worlds can only be written as .json.`);
    const path = resolvePath(basename(argument), table.models);
    return unpackModels(await folderFiles(dirname(argument)).read(path), path);
  }
  return { table, models, inputs: [argument, join(dirname(argument), table.models ?? '')] };
}
