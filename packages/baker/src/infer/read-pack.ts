import type { Node } from '@gltf-transform/core';
import { InputError } from '#model';
import { meshOf } from '../geometry/mesh.ts';
import type { Files } from '../io/files/files.ts';
import { isModel } from '../io/files/paths.ts';
import { hasMesh, isCopy, readModelFile } from '../io/gltf/model-file.ts';
import { loadModels, piecesOf } from '../io/gltf/models.ts';
import { listKitFiles } from '../io/kit/locate.ts';
import { type OpenedKit, readKit } from '../io/kit/read-kit.ts';
import type { KitModule } from '../schema/kit.ts';
import { isAuthored } from '../schema/modules.ts';

/** The pieces that stand side by side in a file, looking through nodes that only hold them. */
function partsOf(holder: Node): Node[] {
  const parts = holder.listChildren().filter(hasMesh);
  return parts.length === 1 && !parts[0].getMesh() ? partsOf(parts[0]) : parts;
}

function standApart(parts: Node[]): boolean {
  const meshes = parts.flatMap((part) => meshOf(part) ?? []);
  return meshes.every((a, at) =>
    meshes.slice(0, at).every((b) => [0, 2].some((axis) => a.min[axis] > b.max[axis] || b.min[axis] > a.max[axis])),
  );
}

/** Makes a module of each node of a file that is plainly a table of pieces, rather than one piece made of parts. */
async function splitTables(opened: OpenedKit, files: Files): Promise<OpenedKit> {
  const pieces = piecesOf(opened.models);
  const listed = Object.entries(opened.kit.modules);
  const modules = new Map<string, KitModule>();
  for (const [name, module] of listed) {
    const piece =
      module.model !== undefined && module.node === undefined && !isAuthored(module) && pieces.get(module.model);
    const parts = piece ? partsOf(piece) : [];
    const isTable = parts.length >= Math.max(2, listed.length) && (listed.length === 1 || standApart(parts));
    if (!isTable) modules.set(name, module);
    else
      for (const part of parts.filter((each, at) => !parts.slice(0, at).some((other) => isCopy(other, each)))) {
        const node = part.getName();
        const isTaken = modules.has(node) || (node !== name && Object.hasOwn(opened.kit.modules, node));
        modules.set(isTaken ? `${name}/${node}` : node, { ...module, node });
      }
  }
  if (listed.every(([name, module]) => modules.get(name) === module)) return opened;
  const kit = { ...opened.kit, modules: Object.fromEntries(modules) };
  return { ...opened, kit, models: await loadModels(kit, files, opened.kitFile) };
}

/** Reads a folder without the models that can't be read, each of which becomes a warning. */
async function readUsable(files: Files, options: Parameters<typeof readKit>[2], failure: unknown): Promise<OpenedKit> {
  const paths = await listKitFiles(files);
  const unusable = new Map<string, string>();
  for (const path of paths.filter(isModel))
    await readModelFile(files, path, () => {}).catch((error) => {
      if (!(error instanceof InputError)) throw error;
      unusable.set(path, `${error.message} It is left out.`);
    });
  if (unusable.size === 0 || unusable.size === paths.filter(isModel).length) throw failure;
  const opened = await readKit(
    { ...files, list: async () => paths.filter((path) => !unusable.has(path)) },
    undefined,
    options,
  );
  return { ...opened, warnings: [...unusable.values(), ...opened.warnings] };
}

/**
 * Reads an asset pack as it was downloaded. It is `readKit`, but that a broken model doesn't stop the rest, and that a
 * file which is a table of separate pieces is split by node.
 */
export async function readPack(
  files: Files,
  entry?: string,
  options?: Parameters<typeof readKit>[2],
): Promise<OpenedKit> {
  const opened = await readKit(files, entry, options).catch((error) => {
    if (entry !== undefined || !(error instanceof InputError)) throw error;
    return readUsable(files, options, error);
  });
  return splitTables(opened, files);
}
