import { Document } from '@gltf-transform/core';
import { InputError, type Table, type World } from '#model';
import { copierTo } from '../gltf/copier.ts';
import type { Models } from '../gltf/models.ts';
import { instanceGroups } from './instance.ts';
import { mergeGroups } from './merge.ts';
import { groupPlacements } from './placements.ts';
import { type Stamp, writeStamped } from './stamp.ts';
import { templater } from './templates.ts';

/** How to export a world. */
export interface ExportOptions {
  /**
   * `nodes`, the default: a named node for each module placed, all sharing meshes. `instanced`: a node for each mesh,
   * with GPU instancing. `merged`: a mesh for each material. Collision shapes, markers and lights always stay nodes.
   */
  layout?: 'nodes' | 'instanced' | 'merged';
}

const BATCHERS = new Map([
  ['instanced', instanceGroups],
  ['merged', mergeGroups],
]);

/**
 * A world as a GLB, with its low corner at the origin and only the pieces that it shows.
 *
 * @example
 * const glb = await exportWorld(table, world, models, { layout: 'instanced' });
 */
export async function exportWorld(
  table: Table,
  world: World,
  models: Models,
  { layout = 'nodes' }: ExportOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const batch = BATCHERS.get(layout);
  if (!batch && layout !== 'nodes')
    throw new InputError(`The layout must be nodes, instanced or merged, not "${layout}".`);
  const groups = groupPlacements(table, world, models);
  const document = new Document();
  document.getRoot().getAsset().copyright = models.getRoot().getAsset().copyright;
  const copy = copierTo(document);
  const stamps = (batch?.(document, copy, groups) ?? []).map(
    (template): Stamp => ({ template, positions: [[0, 0, 0]] }),
  );
  const templateOf = templater(document, copy, Boolean(batch));
  for (const group of groups) {
    const template = templateOf(group);
    if (template) stamps.push({ template, positions: group.positions });
  }
  const extras = { size: world.size, seed: world.seed, cell_size: table.cellSize, pivot: table.pivot };
  return writeStamped(document, stamps, { name: 'World', extras });
}
