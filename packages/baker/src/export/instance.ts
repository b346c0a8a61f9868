import type { Mesh, mat4 } from '@gltf-transform/core';
import type { Draft, Tree } from '../gltf/draft.ts';
import { isIdentityMatrix } from '../gltf/models.ts';
import { movedBy } from './geometry.ts';
import { batchedMeshes } from './markers.ts';
import type { Group } from './placements.ts';
import { ROTATIONS } from './poses.ts';

const INSTANCING = 'EXT_mesh_gpu_instancing';

/** One node for each mesh of each module, drawn at all its places by `EXT_mesh_gpu_instancing`. */
export function instanceGroups(draft: Draft, groups: Group[]): Tree[] {
  const batches = new Map<Mesh, Map<string, { matrix: mat4; members: Group[] }>>();
  for (const group of groups)
    for (const { mesh, matrix } of batchedMeshes(group)) {
      const [ofMesh, key] = [batches.get(mesh) ?? new Map(), `${matrix} ${group.entry.module}`];
      batches.set(mesh, ofMesh.set(key, ofMesh.get(key) ?? { matrix, members: [] }));
      ofMesh.get(key).members.push(group);
    }
  return [...batches].flatMap(([mesh, ofMesh]) =>
    [...ofMesh.values()].map(({ matrix, members }) => {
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
    }),
  );
}
