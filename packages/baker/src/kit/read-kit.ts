import type { Node } from '@gltf-transform/core';
import { InputError } from '#model';
import { type ModelFile, nodeNamed, readModelFile } from '../gltf/model-file.ts';
import { collectModels, type Models } from '../gltf/models.ts';
import { describeNode, discoverModules, sourceOf } from './discover.ts';
import { sceneExtras } from './extras.ts';
import { type Fault, faultsOf, refuseFaults, socketsOf } from './faults.ts';
import { type Files, filesUnder, findFile, hasFile } from './files.ts';
import { type Kit, type KitModule, pieceName, type Source, sourcesOf } from './kit.ts';
import { parseKitJson } from './kit-json.ts';
import { listKitFiles, locateKit } from './locate.ts';
import { fileNameOf, folderOf, isModel, resolvePath } from './paths.ts';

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

/** The node that a listed module stands for; none, when it is the whole file. */
function nodeOf(file: ModelFile, name: string, { node }: Source, where: string): Node | undefined {
  if (node !== undefined) return nodeNamed(file, node, where);
  const [only, ...others] = file.moduleNodes;
  if (others.length === 0) return only;
  const namesake = file.moduleNodes.find((each) => each.getName() === name);
  if (namesake) return namesake;
  throw new InputError(`${where}: ${file.path} holds several modules. Say which with "node".`);
}

/** A module of `kit.json` laid over what its model's extras say. */
function mergeModule(opened: Opened, name: string, listed: KitModule, where: string): KitModule {
  const file = listed.model === undefined ? undefined : opened.get(listed.model);
  const node = file && nodeOf(file, name, listed, where);
  if (!file || !node) return listed;
  const { model: _model, node: _node, ...own } = listed;
  const extras = describeNode(file, node);
  const module = { ...sourceOf(file, node), ...extras, ...own };
  if (module.sockets) module.sockets = { ...extras.sockets, ...own.sockets };
  if (module.exclude) module.exclude = { ...extras.exclude, ...own.exclude };
  return module;
}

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
    file.moduleNodes.map((node) => [pieceName({ model: file.path, node: node.getName() }), describeNode(file, node)]),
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
  const { kitFile, lone } = await locateKit(allFiles, entry);
  const files = filesUnder(allFiles, folderOf(kitFile));
  const kitName = fileNameOf(kitFile);
  const saved = (await hasFile(files, kitName)) ? parseKitJson(await files.read(kitName), kitName) : {};
  const warnings = new Set<string>();
  const warn = (message: string): void => void warnings.add(message);
  const opened: Opened = new Map();
  const open = async (path: string, where: string): Promise<ModelFile> => {
    const found = opened.get(path)?.path ?? (await findFile(files, path));
    if (found === undefined) throw new InputError(`${where}: the file ${path} is missing.`);
    const file = opened.get(found) ?? (await readModelFile(files, found, warn));
    opened.set(found, file);
    return file;
  };

  const loneFile = lone === undefined ? undefined : await open(fileNameOf(lone), 'The kit');
  let modules = new Map(Object.entries(saved.modules ?? {}));
  for (const [name, listed] of modules) {
    const where = `${kitName}, module "${name}"`;
    // Beside a lone model, a bare `"Wall": { "weight": 3 }` can only mean that model's own Wall.
    const isBare = !listed.sockets && pieceName(listed) === undefined;
    if (isBare && loneFile?.moduleNodes.some((node) => node.getName() === name)) listed.model = loneFile.path;
    for (const source of sourcesOf(listed)) {
      if (source.image !== undefined) source.image = resolvePath(kitName, source.image);
      if (source.model === undefined) continue;
      const file = await open(resolvePath(kitName, source.model), where);
      source.model = file.path;
      if (source.node !== undefined) nodeNamed(file, source.node, where);
    }
    modules.set(name, mergeModule(opened, name, listed, where));
  }
  if (!saved.modules) {
    if (!loneFile) for (const path of (await listKitFiles(files)).filter(isModel)) await open(path, 'The kit');
    modules = discoverModules([...opened.values()], warn);
    if (modules.size === 0)
      throw new InputError('There is no kit here: no .glb or .gltf file, and no kit.json that lists modules.');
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
    const holder = [...opened.values()].find((file) => file.moduleNodes.some((node) => node.getName() === module));
    return isListed ? kitName : (modules.get(module)?.model ?? holder?.path ?? kitName);
  };
  if (!keepFaults) refuseFaults(faultsOf(kit), fileOf);
  const models = collectModels(kit, opened);
  const assumed = [...(cellSize ? [] : ['cellSize' as const]), ...(pivot ? [] : ['pivot' as const])];
  return { kit, models, warnings: [...warnings], kitFile, assumed };
}
