import type { Mesh, mat4 } from '@gltf-transform/core';
import type { Draft, Tree } from '../io/gltf/draft.ts';
import { isIdentityMatrix } from '../io/gltf/models.ts';
import { movedBy } from './geometry.ts';
import { batchedMeshes } from './markers.ts';
import type { Group } from './placements.ts';
import { ROTATIONS } from './poses.ts';

const INSTANCING = 'EXT_mesh_gpu_instancing';

/** A mesh in its place within a module, and the groups that show it so. */
interface Batch {
  mesh: Mesh;
  matrix: mat4;
  members: Group[];
}

function batchesOf(groups: Group[]): Batch[] {
  const byMesh = new Map<Mesh, Map<string, Batch>>();
  for (const group of groups)
    for (const { mesh, matrix } of batchedMeshes(group)) {
      const [batches, key] = [byMesh.get(mesh) ?? new Map<string, Batch>(), `${matrix} ${group.entry.module}`];
      const batch = batches.get(key) ?? { mesh, matrix, members: [] };
      batch.members.push(group);
      byMesh.set(mesh, batches.set(key, batch));
    }
  return [...byMesh.values()].flatMap((batches) => [...batches.values()]);
}

function instancedNode(draft: Draft, { mesh, matrix, members }: Batch): Tree {
  const count = members.reduce((sum, { positions }) => sum + positions.length, 0);
  const [translations, rotations] = [new Float32Array(count * 3), new Float32Array(count * 4)];
  let index = 0;
  for (const { entry, positions } of members)
    for (const position of positions) {
      translations.set(position, index * 3);
      rotations.set(ROTATIONS[entry.turn], index++ * 4);
    }
  // Required, since a reader that overlooked it would show one of each and call that the world.
  draft.required.add(INSTANCING);
  const attributes = {
    TRANSLATION: draft.binary.accessor({ array: translations, type: 'VEC3' }, 'instances'),
    ROTATION: draft.binary.accessor({ array: rotations, type: 'VEC4' }, 'instances'),
  };
  const [{ entry, tags }] = members;
  return {
    name: entry.module,
    mesh: isIdentityMatrix(matrix) ? draft.mesh(mesh) : draft.addMesh(draft.meshDefinition(mesh, movedBy(matrix))),
    extensions: { [INSTANCING]: { attributes } },
    extras: { module: entry.module, ...(entry.mirrored && { mirrored: true }), tags },
    children: [],
  };
}

/** One node for each mesh of each module, drawn at all its places by `EXT_mesh_gpu_instancing`. */
export const instanceGroups = (draft: Draft, groups: Group[]): Tree[] =>
  batchesOf(groups).map((batch) => instancedNode(draft, batch));
