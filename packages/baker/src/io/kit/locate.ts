import { InputError } from '#model';
import { type Files, hasFile, listKitFiles } from '../files/files.ts';
import { closedModels, groupFormats } from '../files/formats.ts';
import { firstSources } from '../files/outputs.ts';
import { fileNameOf, folderOf, isGltf, isImage, isModel, sidecarOf } from '../files/paths.ts';
import { findImport, isImport, isTileset, isXml } from '../import/locate-import.ts';

/** Where a kit lies among some files. */
export interface KitPlace {
  /** Its `kit.json`, which need not exist yet. The kit's paths are relative to this file's folder. */
  kitFile: string;
  /** The one model that the kit is, if it is not a whole folder. */
  lone?: string;
  /** The sprite sheet, or the other program's tile set, that the kit is made from. */
  imported?: string;
}

const isKitFile = (path: string): boolean => fileNameOf(path).toLowerCase() === 'kit.json';
const isSidecar = (path: string): boolean => /\.kit\.json$/i.test(path);

/** Each model in one format. Beside a glTF that has a file of edits, other formats are only what it was made from. */
function modelsAmong(paths: string[]): string[] {
  const [models, all] = [groupFormats(paths).map(([path]) => path), new Set(paths)];
  return models.some((path) => isGltf(path) && all.has(sidecarOf(path))) ? models.filter(isGltf) : models;
}

/** Finds the kit that `entry` names, or that the whole folder is. */
export async function locateKit(files: Files, entry?: string): Promise<KitPlace> {
  if (entry !== undefined && isModel(entry)) return { kitFile: sidecarOf(entry), lone: entry };
  if (entry !== undefined) {
    if (!(await hasFile(files, entry))) throw new InputError(`${entry}: the file is missing.`);
    if (isImage(entry) || isXml(entry) || isTileset(entry) || (!isKitFile(entry) && (await isImport(files, entry))))
      return { kitFile: sidecarOf(entry), imported: entry };
    if (!isSidecar(entry)) return { kitFile: entry };
    const namesakes = groupFormats(await listKitFiles(files))
      .flat()
      .filter((path) => sidecarOf(path) === entry);
    return { kitFile: entry, lone: (await firstSources(files, namesakes, 1))[0] };
  }
  if (await hasFile(files, 'kit.json')) return { kitFile: 'kit.json' };
  const paths = await listKitFiles(files);
  const kitFiles = paths.filter(isKitFile);
  const outermost = kitFiles.filter(
    (path) => !kitFiles.some((other) => other !== path && path.startsWith(folderOf(other))),
  );
  if (outermost.length > 1)
    throw new InputError(`There are several kits here (${outermost.join(', ')}). Open one of them.`);
  if (outermost.length === 1) return { kitFile: outermost[0] };
  const models = await firstSources(files, modelsAmong(paths), 2);
  if (models.length === 0) {
    const images = await firstSources(files, paths.filter(isImage), 2);
    const imported =
      (await findImport(files, paths)) ??
      (images.length === 1 && closedModels(paths).length === 0 ? images[0] : undefined);
    return imported === undefined ? { kitFile: 'kit.json' } : locateKit(files, imported);
  }
  if (models.length === 1 && paths.includes(sidecarOf(models[0]))) return locateKit(files, models[0]);
  const sidecars = new Set(paths.filter(isModel).map(sidecarOf));
  const sidecar = paths.find((path) => sidecars.has(path));
  if (sidecar)
    throw new InputError(
      `${sidecar} holds the edits of one model, but its folder has several. Open that model alone, or add a kit.json.`,
    );
  return { kitFile: 'kit.json' };
}
