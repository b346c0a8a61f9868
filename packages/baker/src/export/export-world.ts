import { InputError, type Table, type World } from '#model';
import { Draft } from '../io/gltf/draft.ts';
import type { Models } from '../io/gltf/models.ts';
import { type Stamp, writeStamped } from '../io/gltf/stamp.ts';
import { exportVoxelMesh } from './export-voxels.ts';
import { instanceGroups } from './instance.ts';
import { mergeGroups } from './merge.ts';
import { cornerOf, groupPlacements } from './placements.ts';
import { templater } from './templates.ts';

/** How to export a world. */
export interface ExportOptions {
  /**
   * `nodes`, the default: a named node for each module placed, all sharing meshes. `instanced`: a node for each mesh,
   * with GPU instancing. `merged`: a mesh for each material. Collision shapes, markers and lights always stay nodes.
   * A world of voxels is always one mesh, without the faces that can't be seen.
   */
  layout?: 'nodes' | 'instanced' | 'merged';
}

const BATCHERS = new Map([
  ['instanced', instanceGroups],
  ['merged', mergeGroups],
]);

/**
 * A world as a GLB, with its low corner at the origin and only the pieces that it shows.
 * A window of an endless world is moved to its true place by its root node.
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
  if (table.voxels) return exportVoxelMesh(table, world);
  const groups = groupPlacements(table, world, models);
  const draft = new Draft(models);
  const stamps: Stamp[] = (batch?.(draft, groups) ?? []).map((tree) => ({ tree }));
  const templateOf = templater(draft, Boolean(batch));
  for (const group of groups) {
    const tree = templateOf(group);
    if (tree) stamps.push({ tree, positions: group.positions });
  }
  const extras = { size: world.size, seed: world.seed, cell_size: table.cellSize, pivot: table.pivot };
  return writeStamped(draft, stamps, { name: 'World', extras }, world.origin && cornerOf(table, world));
}
