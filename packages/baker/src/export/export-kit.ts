import { Document, type Node } from '@gltf-transform/core';
import { copierTo } from '../gltf/copier.ts';
import { copyTree, type Models, packModels, piecesOf } from '../gltf/models.ts';
import { flatExtras } from '../kit/extras.ts';
import { type Kit, ONE_CELL, pieceName, type Source } from '../kit/kit.ts';

/** A whole kit as one GLB that reads back as the same kit: its modules laid out on a table, with sockets in `extras`. */
export function exportKit(kit: Kit, models: Models): Promise<Uint8Array<ArrayBuffer>> {
  const { modules, modelExtras: _, cellSize, pivot, ...settings } = kit;
  const document = new Document();
  document.getRoot().getAsset().copyright = models.getRoot().getAsset().copyright;
  const scene = document
    .createScene('Kit')
    .setExtras({ cell_size: cellSize, pivot, kit_json: JSON.stringify(settings) });
  const [copy, pieces] = [copierTo(document), piecesOf(models)];
  const nodes: Node[] = [];
  function add(name: string, source: Source, extras: Record<string, unknown>): void {
    const node = document.createNode(name).setExtras(extras);
    for (const top of pieces.get(pieceName(source) ?? '')?.listChildren() ?? [])
      node.addChild(copyTree(document, copy, top));
    nodes.push(node);
  }
  for (const [name, module] of Object.entries(modules)) {
    add(name, module, flatExtras(module));
    for (const each of module.alternatives ?? [])
      add(`${name} alternative`, each, { alternative_of: name, weight: each.weight });
    for (const each of module.props ?? []) add(`${name} prop`, each, { prop_of: name, chance: each.chance });
  }
  const pitch = 1 + Math.max(1, ...Object.values(modules).flatMap(({ size = ONE_CELL }) => [size[0], size[2]]));
  const columns = Math.ceil(Math.sqrt(nodes.length));
  for (const [index, node] of nodes.entries())
    scene.addChild(
      node.setTranslation([
        (index % columns) * pitch * cellSize[0],
        0,
        Math.floor(index / columns) * pitch * cellSize[2],
      ]),
    );
  document.getRoot().setDefaultScene(scene);
  return packModels(document);
}
