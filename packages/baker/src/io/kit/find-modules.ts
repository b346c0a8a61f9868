import { InputError } from '#model';
import type { Kit, KitModule } from '../../schema/kit.ts';
import { type Files, findFile, type Warn } from '../files/files.ts';
import { readSources } from '../files/outputs.ts';
import { fileNameOf, isModel } from '../files/paths.ts';
import { type ModelFile, readModelFile } from '../gltf/model-file.ts';
import { discoverModules, findExports } from './discover.ts';
import { listedModule, type OpenModel } from './listed.ts';
import { type KitPlace, listKitFiles } from './locate.ts';

/** A kit's modules, and what was read in order to find them. */
export interface Found {
  modules: Map<string, KitModule>;
  /** What the kit's file says, laid over what was imported. */
  saved: Partial<Kit>;
  opened: Map<string, ModelFile>;
}

/**
 * The modules that the kit's file lists, or else those of its models, or else those of its images or of another
 * program's tile set. `files` are those of the kit's own folder, and `written` is what its file says.
 */
export async function findModules(files: Files, place: KitPlace, written: Partial<Kit>, warn: Warn): Promise<Found> {
  const [kitName, imported] = [fileNameOf(place.kitFile), place.imported && fileNameOf(place.imported)];
  const opened = new Map<string, ModelFile>();
  const open: OpenModel = async (path, where) => {
    const found = opened.get(path)?.path ?? (await findFile(files, path));
    if (found === undefined) throw new InputError(`${where}: the file ${path} is missing.`);
    const file = opened.get(found) ?? (await readModelFile(files, found, warn));
    opened.set(found, file);
    return file;
  };
  const lone = place.lone === undefined ? undefined : await open(fileNameOf(place.lone), 'The kit');

  let saved = written;
  if (!written.modules) {
    const paths = lone || imported ? [] : (await listKitFiles(files)).filter(isModel);
    for await (const { path, bytes } of readSources(files, paths))
      opened.set(path, await readModelFile(files, path, warn, bytes));
    for (const { path } of findExports([...opened.values()])) opened.delete(path);
    if (opened.size > 0) return { modules: discoverModules([...opened.values()], warn), saved, opened };
    const { importKit } = await import('../import/import-kit.ts');
    saved = { ...(await importKit(files, imported, written, warn)), ...written };
  }
  const modules = new Map<string, KitModule>();
  for (const [name, listed] of Object.entries(saved.modules ?? {}))
    modules.set(name, await listedModule(kitName, name, listed, open, lone));
  if (saved.modules && modules.size === 0) throw new InputError(`${kitName}: its list of modules is empty.`);
  return { modules, saved, opened };
}
