import type { Document, Mesh, mat4, Node } from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import type { Copy } from '../gltf/copier.ts';
import { isIdentityMatrix } from '../gltf/models.ts';
import { createAccessor, movedMesh } from './geometry.ts';
import { batchedMeshes } from './markers.ts';
import { type Group, ROTATIONS } from './placements.ts';

/** One node for each mesh of each module, drawn at all its places by `EXT_mesh_gpu_instancing`. */
export function instanceGroups(target: Document, copy: Copy, groups: Group[]): Node[] {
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
      const instances = target.createExtension(EXTMeshGPUInstancing).setRequired(true).createInstancedMesh();
      instances.setAttribute('TRANSLATION', createAccessor(target, 'VEC3', translations));
      instances.setAttribute('ROTATION', createAccessor(target, 'VEC4', rotations));
      const [{ entry, tags }] = members;
      return target
        .createNode(entry.module)
        .setExtras({ module: entry.module, ...(entry.mirrored && { mirrored: true }), tags })
        .setMesh(isIdentityMatrix(matrix) ? copy(mesh) : movedMesh(target, copy, mesh, matrix))
        .setExtension(instances.extensionName, instances);
    }),
  );
}
