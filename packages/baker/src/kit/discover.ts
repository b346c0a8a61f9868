import type { Node } from '@gltf-transform/core';
import { InputError } from '#model';
import { hasMesh, isCopy, type ModelFile } from '../gltf/model-file.ts';
import { contentExtras, isContentNode, isModuleNode, moduleExtras } from './extras.ts';
import type { KitModule, Source } from './kit.ts';
import { fileNameOf, withoutEndings } from './paths.ts';

/** The nearest module that a node lies within. */
export function owningModule(node: Node): Node | undefined {
  const parent = node.getParentNode();
  return !parent || isModuleNode(parent) ? (parent ?? undefined) : owningModule(parent);
}

/** All that a model file says of one of its nodes as a module: its extras, its alternatives and its props. */
export function describeNode({ path, contentNodes }: ModelFile, node: Node): KitModule {
  if (!isModuleNode(node)) return {};
  const name = node.getName();
  const module = moduleExtras(node, `${path}, module "${name}"`);
  for (const other of contentNodes) {
    const { alternative_of, prop_of, weight, chance } = contentExtras(other, `${path}, node "${other.getName()}"`);
    const source = { model: path, node: other.getName() };
    if (alternative_of === name) module.alternatives = [...(module.alternatives ?? []), { ...source, weight }];
    else if (alternative_of === undefined && (prop_of ?? owningModule(other)?.getName()) === name)
      module.props = [...(module.props ?? []), { ...source, chance }];
  }
  return module;
}

/** Where a node's piece comes from; nowhere, when it is air with no marker in it. */
export const sourceOf = ({ path }: ModelFile, node: Node): Source =>
  node.getMesh() || node.listChildren().some((child) => !isContentNode(child))
    ? { model: path, node: node.getName() }
    : {};

function checkOwners({ path, contentNodes, moduleNodes }: ModelFile): void {
  for (const node of contentNodes) {
    const where = `${path}, node "${node.getName()}"`;
    const { alternative_of, prop_of } = contentExtras(node, where);
    const owner = alternative_of ?? prop_of;
    if (owner !== undefined && !moduleNodes.some((module) => module.getName() === owner))
      throw new InputError(`${where}: it belongs to "${owner}", but the file has no such module.`);
  }
}

/** The modules of a kit that has no list of them: each node with a socket, and each file that has no such node. */
export function discoverModules(files: ModelFile[], warn: (message: string) => void): Map<string, KitModule> {
  const modules = new Map<string, KitModule>();
  const originals = new Map<string, Node[]>();
  const add = (file: ModelFile, names: string[], module: KitModule): void => {
    const name = names.find((each) => !modules.has(each)) ?? `${file.path}#${modules.size}`;
    if (name !== names[0]) warn(`${file.path}: another module is named "${names[0]}", so this one is "${name}".`);
    modules.set(name, module);
  };
  for (const file of files) {
    const stem = withoutEndings(file.path);
    checkOwners(file);
    if (file.moduleNodes.length === 0)
      add(file, [fileNameOf(stem), stem, file.path], file.roots.some(hasMesh) ? { model: file.path } : {});
    const copies = new Set<Node>();
    const baseName = (node: Node): string => node.getName().replace(/\.\d{3,}$/, '');
    // Shorter names first, so that `Wall` is the original even where `Wall.001` comes before it.
    for (const node of file.moduleNodes.toSorted((a, b) => a.getName().length - b.getName().length)) {
      const namesakes = originals.get(baseName(node)) ?? [];
      if (namesakes.some((original) => isCopy(node, original))) copies.add(node);
      else originals.set(baseName(node), [...namesakes, node]);
    }
    for (const node of file.moduleNodes)
      if (!copies.has(node))
        add(file, [node.getName(), `${stem}/${node.getName()}`], {
          ...sourceOf(file, node),
          ...describeNode(file, node),
        });
  }
  return modules;
}
