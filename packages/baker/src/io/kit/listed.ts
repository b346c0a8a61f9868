import type { Node } from '@gltf-transform/core';
import { InputError } from '#model';
import { type KitModule, pieceName, type Source, sourcesOf } from '../../schema/kit.ts';
import { resolvePath } from '../files/paths.ts';
import { type ModelFile, nodeNamed } from '../gltf/model-file.ts';
import { sourceOf } from './discover.ts';

/** Whoever reads a kit's list of modules. */
export interface Lister {
  kitName: string;
  /** The one model that the kit is, if it is not a whole folder. */
  lone?: ModelFile;
  /** Opens a model of the kit, once. `where` is who asks, for messages. */
  open(path: string, where: string): Promise<ModelFile>;
  /** Takes word of a source whose model or node is gone or broken, and throws unless the kit may do without. */
  miss(source: Source, error: InputError, module?: string): void;
}

/** Resolves a source's paths in place, and gives the file that holds it, if it can be had. */
export async function openSource(
  lister: Lister,
  source: Source,
  where: string,
  module?: string,
): Promise<ModelFile | undefined> {
  if (source.node !== undefined) source.model ??= lister.lone?.path;
  if (source.node !== undefined && source.model === undefined)
    throw new InputError(`${where}: it names the node "${source.node}", but no "model" that holds it.`);
  if (source.image !== undefined) source.image = resolvePath(lister.kitName, source.image);
  if (source.model === undefined) return undefined;
  source.model = resolvePath(lister.kitName, source.model);
  try {
    const file = await lister.open(source.model, where);
    source.model = file.path;
    if (source.node !== undefined) nodeNamed(file, source.node, where);
    return file;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    lister.miss(source, error, module);
  }
}

/** The node that a listed module stands for; none, when it is the whole file. */
function nodeOf(file: ModelFile, name: string, { node }: Source, where: string): Node | undefined {
  if (node !== undefined) return nodeNamed(file, node, where);
  if (file.modules.size <= 1) return [...file.modules.keys()][0];
  const namesake = file.byName.get(name);
  if (namesake) return namesake;
  throw new InputError(`${where}: ${file.path} holds several modules. Say which with "node".`);
}

/** A module of `kit.json`, with its paths resolved in place, laid over what its model's extras say. */
export async function listedModule(lister: Lister, name: string, listed: KitModule): Promise<KitModule> {
  const { kitName, lone } = lister;
  const where = `${kitName}, module "${name}"`;
  // Beside a lone model, a bare `"Wall": { "weight": 3 }` can only mean that model's own Wall.
  if (!listed.sockets && pieceName(listed) === undefined && lone?.byName.has(listed.node ?? name))
    listed.model = lone.path;
  const file = await openSource(lister, listed, where, name);
  for (const source of sourcesOf(listed)) if (source !== listed) await openSource(lister, source, where, name);
  const node = file && nodeOf(file, name, listed, where);
  if (!file || !node) return listed;
  const { model: _model, node: _node, ...own } = listed;
  const extras = file.modules.has(node) ? structuredClone(file.modules.get(node) as KitModule) : {};
  const module = { ...sourceOf(file, node), ...extras, ...own };
  if (module.sockets) module.sockets = { ...extras.sockets, ...own.sockets };
  if (module.exclude) module.exclude = { ...extras.exclude, ...own.exclude };
  return module;
}
