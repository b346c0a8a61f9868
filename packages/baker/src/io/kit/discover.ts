import type { Node } from '@gltf-transform/core';
import { isContentNode } from '../../schema/extras.ts';
import { type KitModule, originalName, type Source } from '../../schema/kit.ts';
import type { Warn } from '../files/files.ts';
import { fileNameOf, withoutEndings } from '../files/paths.ts';
import { hasMesh, isCopy, type ModelFile } from '../gltf/model-file.ts';
import { sceneSetting } from './scene-settings.ts';

/** Where a node's piece comes from; nowhere, when it is air with no marker in it. */
export const sourceOf = ({ path }: ModelFile, node: Node): Source =>
  node.getMesh() || node.listChildren().some((child) => !isContentNode(child))
    ? { model: path, node: node.getName() }
    : {};

/** The same for copies, and seldom for other nodes, so that each is compared with few. */
function fingerprintOf(node: Node): string {
  const sums = (node.getMesh()?.listPrimitives() ?? []).map((primitive) =>
    (primitive.getAttribute('POSITION')?.getArray() as Float32Array | undefined)?.reduce((sum, value) => sum + value),
  );
  return `${sums} [${node.listChildren().map(fingerprintOf)}]`;
}

/** The module nodes that are copies of others, as `Wall.001` may be of `Wall`. */
function findCopies(files: ModelFile[]): Set<Node> {
  const originals = new Map<string, Node[]>();
  const copies = new Set<Node>();
  // Shorter names first, so that `Wall` is the original even where `Wall.001` comes before it.
  const described = files
    .flatMap((file) => [...file.modules])
    .sort(([a], [b]) => a.getName().length - b.getName().length);
  for (const [node, { sockets, corners }] of described) {
    const key = `${originalName(node.getName())} ${Object.entries(sockets ?? {}).sort()} ${corners} ${fingerprintOf(node)}`;
    const namesakes = originals.get(key) ?? [];
    if (namesakes.some((original) => isCopy(node, original))) copies.add(node);
    else originals.set(key, [...namesakes, node]);
  }
  return copies;
}

const moduleNamesOf = ({ path, modules }: ModelFile): string[] =>
  modules.size > 0 ? [...modules.keys()].map((node) => node.getName()) : [fileNameOf(withoutEndings(path))];

/** The files that are whole kits, exported into the folder of their own models. They would give each module again. */
export function findExports(files: ModelFile[]): ModelFile[] {
  const exports = files.filter((file) => sceneSetting([file], 'kit_json') !== undefined);
  const names = new Set(files.filter((file) => !exports.includes(file)).flatMap(moduleNamesOf));
  return exports.filter((file) => moduleNamesOf(file).filter((name) => names.has(name)).length > file.modules.size / 2);
}

/** The modules of a kit that has no list of them: each node with a socket, and each file that has no such node. */
export function discoverModules(files: ModelFile[], warn: Warn): Map<string, KitModule> {
  const modules = new Map<string, KitModule>();
  const copies = findCopies(files);
  for (const file of files) {
    const add = (names: string[], module: KitModule): void => {
      const name = names.find((each) => !modules.has(each)) ?? `${file.path}#${modules.size}`;
      if (name !== names[0]) warn(`${file.path}: another module is named "${names[0]}", so this one is "${name}".`);
      modules.set(name, module);
    };
    const stem = withoutEndings(file.path);
    if (file.modules.size === 0)
      add([fileNameOf(stem), stem, file.path], file.roots.some(hasMesh) ? { model: file.path } : {});
    for (const [node, extras] of file.modules)
      if (!copies.has(node))
        add([node.getName(), `${stem}/${node.getName()}`], { ...sourceOf(file, node), ...structuredClone(extras) });
  }
  return modules;
}
