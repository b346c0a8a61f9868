import { InputError } from '#model';
import { type ModelFile, readModelFile } from '../gltf/model-file.ts';
import { collectModels, type Models } from '../gltf/models.ts';
import { withImages } from '../image/with-images.ts';
import { discoverModules, findExports } from './discover.ts';
import { type Fault, faultsOf, refuseFaults, socketsOf } from './faults.ts';
import { type Files, filesUnder, findFile, hasFile } from './files.ts';
import { type Kit, type KitModule, pieceName } from './kit.ts';
import { parseKitJson, slipsIn } from './kit-json.ts';
import { listedModule, type OpenModel } from './listed.ts';
import { listKitFiles, locateKit } from './locate.ts';
import { withoutOutputs } from './outputs.ts';
import { fileNameOf, folderOf, isModel } from './paths.ts';
import { sceneSetting } from './scene-settings.ts';

/** A kit with its models loaded. */
export interface OpenedKit {
  kit: Kit;
  models: Models;
  /** What was wrong but did no harm to the rules, such as a missing texture. */
  warnings: string[];
  /** Where `writeKit`'s text belongs among the files. The kit's paths are relative to its folder. */
  kitFile: string;
  /** The settings that no file gives, and that therefore hold their defaults. */
  assumed: ('cellSize' | 'pivot')[];
}

/** What the extras say of every piece that has any. */
function extrasByPiece(files: ModelFile[]): Kit['modelExtras'] {
  const entries = files.flatMap((file) =>
    [...file.modules].map(([node, extras]) => [pieceName({ model: file.path, node: node.getName() }), extras]),
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/**
 * Reads a kit: the glTF file or `kit.json` that `entry` names, or else the whole folder. Throws an `InputError` for
 * a kit that cannot be baked, unless `keepFaults` asks for it as it is, for `faultsOf` to list.
 *
 * @example
 * const { kit, models } = await readKit(filesOf(new Map([['city.glb', bytes]])), 'city.glb');
 */
export async function readKit(allFiles: Files, entry?: string, { keepFaults = false } = {}): Promise<OpenedKit> {
  const { kitFile, lone, imported } = await locateKit(allFiles, entry);
  const files = filesUnder(allFiles, folderOf(kitFile));
  const kitName = fileNameOf(kitFile);
  const written = (await hasFile(files, kitName)) ? parseKitJson(await files.read(kitName), kitName) : {};
  const warnings = new Set(slipsIn(written, kitName));
  const warn = (message: string): void => void warnings.add(message);
  const isFolder = !written.modules && lone === undefined && imported === undefined;
  const modelPaths = isFolder ? await withoutOutputs(files, (await listKitFiles(files)).filter(isModel)) : [];
  let saved = written;
  if (!written.modules && lone === undefined && modelPaths.length === 0) {
    const { importKit } = await import('../import/import-kit.ts');
    saved = { ...(await importKit(files, imported && fileNameOf(imported), written, warn)), ...written };
  }
  const opened = new Map<string, ModelFile>();
  const open: OpenModel = async (path, where) => {
    const found = opened.get(path)?.path ?? (await findFile(files, path));
    if (found === undefined) throw new InputError(`${where}: the file ${path} is missing.`);
    const file = opened.get(found) ?? (await readModelFile(files, found, warn));
    opened.set(found, file);
    return file;
  };

  const loneFile = lone === undefined ? undefined : await open(fileNameOf(lone), 'The kit');
  let modules = new Map<string, KitModule>();
  for (const [name, listed] of Object.entries(saved.modules ?? {}))
    modules.set(name, await listedModule(kitName, name, listed, open, loneFile));
  if (saved.modules && modules.size === 0) throw new InputError(`${kitName}: its list of modules is empty.`);
  if (!saved.modules) {
    for (const path of modelPaths) await open(path, 'The kit');
    for (const { path } of findExports([...opened.values()])) opened.delete(path);
    modules = discoverModules([...opened.values()], warn);
    if (modules.size === 0)
      throw new InputError(
        entry === undefined
          ? 'There is no kit here: no .glb, .gltf or .png file but those that Mortise wrote, and no kit.json that lists modules.'
          : `${entry} is no kit: it lists no "modules", and there is no model or image to take them from.`,
      );
  }

  const modelFiles = [...opened.values()];
  const cellSize = saved.cellSize ?? sceneSetting(modelFiles, 'cell_size');
  const pivot = saved.pivot ?? sceneSetting(modelFiles, 'pivot');
  // What `exportKit` could not say in flat extras. A saved list of modules comes with all of that itself.
  const embedded = !saved.modules && opened.size === 1 && sceneSetting(modelFiles, 'kit_json');
  const kit: Kit = {
    sockets: {},
    ...(embedded && parseKitJson(new TextEncoder().encode(embedded), `${modelFiles[0].path}, kit_json`)),
    ...saved,
    format: 'mortise-kit',
    version: 1,
    cellSize: cellSize ?? [1, 1, 1],
    pivot: pivot ?? 'bottom',
    modules: Object.fromEntries(modules),
    modelExtras: extrasByPiece(modelFiles),
  };
  kit.sockets = socketsOf(kit);
  const fileOf = ({ module = '', face }: Fault): string => {
    const listed = saved.modules?.[module];
    const isListed = listed && (!face || listed.sockets?.[face] || listed.exclude?.[face]);
    const holder = modelFiles.find((file) => file.byName.has(module));
    return isListed ? kitName : (modules.get(module)?.model ?? holder?.path ?? kitName);
  };
  if (!keepFaults) refuseFaults(faultsOf(kit), fileOf);
  const models = await withImages(collectModels(kit, opened, warn), kit, files, kitName, warn);
  const assumed = [...(cellSize ? [] : ['cellSize' as const]), ...(pivot ? [] : ['pivot' as const])];
  return { kit, models, warnings: [...warnings], kitFile, assumed };
}
