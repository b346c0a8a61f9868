import { InputError } from '#model';
import { checkModuleCount } from '../../schema/limits.ts';
import type { Files, Warn } from '../files/files.ts';
import { closedModels, groupFormats } from '../files/formats.ts';
import { isOutput } from '../files/outputs.ts';
import { isGltf } from '../files/paths.ts';
import { type ModelFile, readModelFile } from '../gltf/model-file.ts';
import { findExports } from './discover.ts';

/** Reads the first of one model's formats that can be read. Gives nothing for an output, and throws the first fault. */
async function readAnyFormat(files: Files, formats: string[], warn: Warn): Promise<ModelFile | undefined> {
  let fault: InputError | undefined;
  for (const path of formats)
    try {
      const bytes = await files.read(path);
      if (!isOutput(path, bytes)) return await readModelFile(files, path, warn, bytes);
    } catch (error) {
      // A glTF may hold sockets, which its other formats lack.
      if (!(error instanceof InputError) || isGltf(path)) throw error;
      fault ??= error;
    }
  if (fault) throw fault;
}

/** The models of a folder that has no list of them, each in one format. With `skipBroken`, one of them is enough. */
export async function readFolderModels(
  files: Files,
  paths: string[],
  warn: Warn,
  skipBroken = false,
): Promise<ModelFile[]> {
  const groups = groupFormats(paths);
  checkModuleCount('The folder', groups.length, 'models');
  const [read, faults] = [new Map<string[], ModelFile>(), [] as InputError[]];
  async function readAll(wanted: string[][]): Promise<void> {
    for (const formats of wanted)
      try {
        const file = await readAnyFormat(files, formats, warn);
        if (file) read.set(formats, file);
      } catch (error) {
        if (!skipBroken || !(error instanceof InputError)) throw error;
        faults.push(error);
      }
  }
  await readAll(groups.filter(([path]) => isGltf(path)));
  // Beside models with sockets, those in other formats are only what they were made from.
  if (![...read.values()].some(({ modules }) => modules.size > 0)) {
    await readAll(groups.filter(([path]) => !isGltf(path)));
    if (read.size > 0) closedModels(paths).forEach(warn);
  }
  if (read.size === 0 && faults.length > 0) throw faults[0];
  for (const { message } of faults) warn(`${message} It is left out.`);
  const models = groups.flatMap((formats) => read.get(formats) ?? []);
  const exports = findExports(models);
  return models.filter((model) => !exports.includes(model));
}
