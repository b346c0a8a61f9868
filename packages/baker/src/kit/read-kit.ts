import { InputError } from '#model';
import { GENERATOR } from '../gltf/draft.ts';
import { type ModelFile, readModelFile } from '../gltf/model-file.ts';
import { collectModels, type Models } from '../gltf/models.ts';
import { addImages } from '../image/quads.ts';
import { importKit } from '../import/import-kit.ts';
import { discoverModules } from './discover.ts';
import { sceneExtras } from './extras.ts';
import { type Fault, faultsOf, refuseFaults, socketsOf } from './faults.ts';
import { type Files, filesUnder, findFile, hasFile } from './files.ts';
import { type Kit, type KitModule, pieceName } from './kit.ts';
import { parseKitJson, slipsIn } from './kit-json.ts';
import { listedModule, type OpenModel } from './listed.ts';
import { listKitFiles, locateKit } from './locate.ts';
import { fileNameOf, folderOf, isModel } from './paths.ts';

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

type Opened = Map<string, ModelFile>;

/** A world or a pack of models that was written into the kit's folder, and is no module of it. */
const isOurOutput = ({ document, modules }: ModelFile): boolean =>
  modules.size === 0 && document.getRoot().getAsset().generator === GENERATOR;

/** What the scenes' extras agree on. */
function sceneSetting<Key extends 'cell_size' | 'pivot' | 'kit_json'>(opened: Opened, key: Key) {
  const [first, ...others] = [...opened.values()].flatMap(({ path, document }) =>
    document
      .getRoot()
      .listScenes()
      .flatMap((scene) => {
        const value = sceneExtras(scene, `${path}, scene`)[key];
        return value === undefined ? [] : [{ path, value }];
      }),
  );
  const rival = others.find(({ value }) => String(value) !== String(first.value));
  if (rival)
    throw new InputError(
      `${first.path} gives ${key} as ${first.value}, but ${rival.path} as ${rival.value}. Settle it in kit.json.`,
    );
  return first?.value;
}

/** What the extras say of every piece that has any. */
function extrasByPiece(opened: Opened): Kit['modelExtras'] {
  const entries = [...opened.values()].flatMap((file) =>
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
  const isKnown = written.modules || lone !== undefined;
  const saved = {
    ...(!isKnown && (await importKit(files, imported && fileNameOf(imported), written, warn))),
    ...written,
  };
  const opened: Opened = new Map();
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
    for (const path of loneFile ? [] : (await listKitFiles(files)).filter(isModel))
      if (isOurOutput(await open(path, 'The kit'))) opened.delete(path);
    modules = discoverModules([...opened.values()], warn);
    if (modules.size === 0)
      throw new InputError(
        entry === undefined
          ? 'There is no kit here: no .glb, .gltf or .png file, and no kit.json that lists modules.'
          : `${entry} is no kit: it lists no "modules", and there is no model or image to take them from.`,
      );
  }

  const cellSize = saved.cellSize ?? sceneSetting(opened, 'cell_size');
  const pivot = saved.pivot ?? sceneSetting(opened, 'pivot');
  // What `exportKit` could not say in flat extras. A saved list of modules comes with all of that itself.
  const embedded = !saved.modules && opened.size === 1 && sceneSetting(opened, 'kit_json');
  const kit: Kit = {
    sockets: {},
    ...(embedded && parseKitJson(new TextEncoder().encode(embedded), `${[...opened.keys()][0]}, kit_json`)),
    ...saved,
    format: 'mortise-kit',
    version: 1,
    cellSize: cellSize ?? [1, 1, 1],
    pivot: pivot ?? 'bottom',
    modules: Object.fromEntries(modules),
    modelExtras: extrasByPiece(opened),
  };
  kit.sockets = socketsOf(kit);
  const fileOf = ({ module = '', face }: Fault): string => {
    const listed = saved.modules?.[module];
    const isListed = listed && (!face || listed.sockets?.[face] || listed.exclude?.[face]);
    const holder = [...opened.values()].find((file) => file.byName.has(module));
    return isListed ? kitName : (modules.get(module)?.model ?? holder?.path ?? kitName);
  };
  if (!keepFaults) refuseFaults(faultsOf(kit), fileOf);
  const models = await addImages(collectModels(kit, opened, warn), kit, files, kitName, warn);
  const assumed = [...(cellSize ? [] : ['cellSize' as const]), ...(pivot ? [] : ['pivot' as const])];
  return { kit, models, warnings: [...warnings], kitFile, assumed };
}
