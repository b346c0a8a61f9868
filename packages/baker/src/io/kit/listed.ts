import type { Node } from '@gltf-transform/core';
import { InputError } from '#model';
import { type KitModule, pieceName, type Source, sourcesOf } from '../../schema/kit.ts';
import { resolvePath } from '../files/paths.ts';
import { type ModelFile, nodeNamed } from '../gltf/model-file.ts';
import { sourceOf } from './discover.ts';

/** Opens a model of the kit, once. `where` is who asks, for messages. */
export type OpenModel = (path: string, where: string) => Promise<ModelFile>;

/** The node that a listed module stands for; none, when it is the whole file. */
function nodeOf(file: ModelFile, name: string, { node }: Source, where: string): Node | undefined {
  if (node !== undefined) return nodeNamed(file, node, where);
  if (file.modules.size <= 1) return [...file.modules.keys()][0];
  const namesake = file.byName.get(name);
  if (namesake) return namesake;
  throw new InputError(`${where}: ${file.path} holds several modules. Say which with "node".`);
}

/** A module of `kit.json`, with its paths resolved in place, laid over what its model's extras say. */
export async function listedModule(
  kitName: string,
  name: string,
  listed: KitModule,
  open: OpenModel,
  lone?: ModelFile,
): Promise<KitModule> {
  const where = `${kitName}, module "${name}"`;
  // Beside a lone model, a bare `"Wall": { "weight": 3 }` can only mean that model's own Wall.
  if (!listed.sockets && pieceName(listed) === undefined && lone?.byName.has(listed.node ?? name))
    listed.model = lone.path;
  for (const source of sourcesOf(listed)) {
    if (source.node !== undefined) source.model ??= lone?.path;
    if (source.node !== undefined && source.model === undefined)
      throw new InputError(`${where}: it names the node "${source.node}", but no "model" that holds it.`);
    if (source.image !== undefined) source.image = resolvePath(kitName, source.image);
    if (source.model === undefined) continue;
    const file = await open(resolvePath(kitName, source.model), where);
    source.model = file.path;
    if (source.node !== undefined) nodeNamed(file, source.node, where);
  }
  const file = listed.model === undefined ? undefined : await open(listed.model, where);
  const node = file && nodeOf(file, name, listed, where);
  if (!file || !node) return listed;
  const { model: _model, node: _node, ...own } = listed;
  const extras = file.modules.has(node) ? structuredClone(file.modules.get(node) as KitModule) : {};
  const module = { ...sourceOf(file, node), ...extras, ...own };
  if (module.sockets) module.sockets = { ...extras.sockets, ...own.sockets };
  if (module.exclude) module.exclude = { ...extras.exclude, ...own.exclude };
  return module;
}
