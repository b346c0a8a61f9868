import { InputError } from '#model';
import { parseJson } from '../../schema/json.ts';
import type { Kit } from '../../schema/kit.ts';
import { type Files, findFile, listKitFiles, type Warn } from '../files/files.ts';
import { firstSources, readSources } from '../files/outputs.ts';
import { fileNameOf, folderOf, isImage, isTiledMap, resolvePath, withoutEndings } from '../files/paths.ts';
import { type ImageFile, imageOf, readImage } from '../image/read-images.ts';
import { findImport, isTileset, isXml } from './locate-import.ts';
import { modulesOfImages } from './loose-images.ts';
import { readSimpleTiled } from './simple-tiled.ts';
import { readSpriteRules } from './sprite-rules.ts';
import { readTiledMap, readTileset } from './tiled.ts';
import { kitOfWangSets } from './wang-sets.ts';

/** A simple-tiled set keeps its images in a folder of its own name, or beside it. */
async function importSet(files: Files, path: string, warn: Warn): Promise<Partial<Kit>> {
  const kit = readSimpleTiled(await files.read(path), path);
  const modules = Object.values(kit.modules);
  const missing: string[] = [];
  for (const module of modules) {
    const [inFolder, beside] = [`${fileNameOf(withoutEndings(path))}/`, ''].map((folder) =>
      resolvePath(path, folder + module.image),
    );
    module.image = (await findFile(files, inFolder)) ?? (await findFile(files, beside));
    if (module.image === undefined) missing.push(inFolder);
  }
  if (missing.length === modules.length)
    warn(`${path}: its images, such as ${missing[0]}, are not here, so the tiles have no pictures.`);
  else if (missing.length > 0) throw new InputError(`${path}: the file ${missing[0]} is missing.`);
  return kit;
}

/** The sheet of sprite rules that name none is the one that has their name, or the only image beside them. */
async function findSheet(files: Files, path: string): Promise<string | undefined> {
  const beside = (await listKitFiles(files)).filter((each) => isImage(each) && folderOf(each) === folderOf(path));
  const namesake = await findFile(files, `${withoutEndings(path)}.png`);
  if (namesake && (await firstSources(files, [namesake], 1)).length > 0) return namesake;
  const images = await firstSources(files, beside, 2);
  return images.length === 1 ? images[0] : undefined;
}

async function importRules(files: Files, path: string, settings: Partial<Kit>, warn: Warn): Promise<Partial<Kit>> {
  const { kit, image, grid } = readSpriteRules(parseJson(await files.read(path), path), path);
  const sheetPath = image === undefined ? await findSheet(files, path) : resolvePath(path, image);
  const given = settings.tileSize ?? kit.tileSize;
  if (sheetPath === undefined || !(given || grid)) {
    warn(
      `${path}: the sprites have no pictures. For those, put these rules under "rules", beside "image" and "spriteSheetDims".`,
    );
    return kit;
  }
  const sheet = await readImage(files, sheetPath, path);
  const [columns, rows] = grid ?? [1, 1];
  const tileSize = given ?? [sheet.width / columns, sheet.height / rows];
  if (!tileSize.every(Number.isInteger))
    throw new InputError(
      `${path}: ${sheet.path} is ${sheet.width}x${sheet.height} pixels, which cannot be cut into ${columns}x${rows} sprites.`,
    );
  for (const [name, module] of Object.entries(kit.modules))
    Object.assign(module, { image: sheet.path, sprite: Number(name) });
  return { ...kit, tileSize };
}

/** A map stands for the first of its own tilesets that has Wang sets. */
async function importWangSets(files: Files, path: string): Promise<Partial<Kit>> {
  const bytes = await files.read(path);
  const tilesets = isTileset(path) ? [readTileset(bytes, path)] : readTiledMap(bytes, path).tilesets;
  return kitOfWangSets(tilesets.find(({ tileset }) => tileset.wangsets?.length)?.tileset ?? {}, path);
}

/**
 * The kit that a folder without models holds, when no `kit.json` lists its modules: Wang sets, a simple-tiled set, sprite
 * rules or loose images. `source` is the file that was asked for, if any; `settings` is what the kit's file does say.
 */
export async function importKit(
  files: Files,
  source: string | undefined,
  settings: Partial<Kit>,
  warn: Warn,
): Promise<Partial<Kit>> {
  const paths = source === undefined ? await listKitFiles(files) : [source];
  const path = source ?? (await findImport(files, paths));
  if (path !== undefined && (isTileset(path) || isTiledMap(path))) return importWangSets(files, path);
  if (path !== undefined && !isImage(path))
    return isXml(path) ? importSet(files, path, warn) : importRules(files, path, settings, warn);
  const images: ImageFile[] = [];
  if (source !== undefined) images.push(await readImage(files, source, 'The kit'));
  else for await (const { path, bytes } of readSources(files, paths.filter(isImage))) images.push(imageOf(path, bytes));
  return images.length > 0 ? modulesOfImages(images, settings, warn) : {};
}
