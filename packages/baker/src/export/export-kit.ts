import { Document } from '@gltf-transform/core';
import { gridOf } from '#model';
import { copierTo, copyTree } from '../io/gltf/copier.ts';
import { keepCredits } from '../io/gltf/credits.ts';
import { type Models, piecesOf } from '../io/gltf/models.ts';
import { writeGlb } from '../io/gltf/write-glb.ts';
import { flatExtras } from '../schema/extras.ts';
import { type Kit, ONE_CELL, pieceName, type Source } from '../schema/kit.ts';

/** A whole kit as one GLB that reads back as the same kit: its modules laid out on a table, with sockets in `extras`. */
export function exportKit(kit: Kit, models: Models): Promise<Uint8Array<ArrayBuffer>> {
  const { modules, modelExtras: _, cellSize, pivot, ...settings } = kit;
  const [document, pieces] = [new Document(), piecesOf(models)];
  const [scene, copy] = [document.createScene('Kit'), copierTo(document)];
  function add(name: string, source: Source, extras: Record<string, unknown>): void {
    const tops = pieces.get(pieceName(source) ?? '')?.listChildren() ?? [];
    const node = document.createNode(name).setExtras(extras);
    for (const top of tops) node.addChild(copyTree(document, copy, top));
    scene.addChild(node);
  }
  for (const [name, module] of Object.entries(modules)) {
    add(name, module, flatExtras(module, gridOf(kit)));
    for (const each of module.alternatives ?? [])
      add(`${name} alternative`, each, { alternative_of: name, weight: each.weight });
    for (const each of module.props ?? []) add(`${name} prop`, each, { prop_of: name, chance: each.chance });
  }
  const pitch = 1 + Math.max(1, ...Object.values(modules).flatMap(({ size = ONE_CELL }) => [size[0], size[2]]));
  const nodes = scene.listChildren();
  const columns = Math.ceil(Math.sqrt(nodes.length));
  for (const [index, node] of nodes.entries())
    node.setTranslation([
      (index % columns) * pitch * cellSize[0],
      0,
      Math.floor(index / columns) * pitch * cellSize[2],
    ]);
  scene.setExtras({ grid: kit.grid, cell_size: cellSize, pivot, kit_json: JSON.stringify(settings) });
  keepCredits(document, [models], copy);
  return writeGlb(document);
}
