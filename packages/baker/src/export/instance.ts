import { type Accessor, type Mesh, type mat4, type Node, Primitive } from '@gltf-transform/core';
import { EXTMeshGPUInstancing } from '@gltf-transform/extensions';
import type { Frame } from '#model';
import { isIdentityMatrix } from '../io/gltf/vectors.ts';
import { type Batcher, batchedMeshes, mustStayNode } from './batching.ts';
import type { Group } from './placements.ts';
import { rotationOf } from './poses.ts';
import { movedBy } from './shapes.ts';
import type { WorldDocument } from './world-document.ts';

/** three.js draws instances of triangles only, and would heap up points and lines in one place. */
const staysNode = (node: Node): boolean =>
  mustStayNode(node) ||
  (node.getMesh()?.listPrimitives() ?? []).some((primitive) => primitive.getMode() !== Primitive.Mode.TRIANGLES);

/** A mesh in its place within a module, and the groups that show it so. */
interface Batch {
  mesh: Mesh;
  matrix: mat4;
  members: Group[];
}

function batchesOf(groups: Group[]): Batch[] {
  const byMesh = new Map<Mesh, Map<string, Batch>>();
  for (const group of groups)
    for (const { mesh, matrix } of batchedMeshes(group, staysNode)) {
      const [batches, key] = [byMesh.get(mesh) ?? new Map<string, Batch>(), `${matrix} ${group.entry.module}`];
      const batch = batches.get(key) ?? { mesh, matrix, members: [] };
      batch.members.push(group);
      byMesh.set(mesh, batches.set(key, batch));
    }
  return [...byMesh.values()].flatMap((batches) => [...batches.values()]);
}

function instancedNode(target: WorldDocument, { mesh, matrix, members }: Batch): Node {
  const frames = members.flatMap((group) => group.frames);
  const attribute = (type: 'VEC3' | 'VEC4', valuesOf: (frame: Frame) => number[]): Accessor =>
    target.accessor({ array: new Float32Array(frames.flatMap(valuesOf)), type });
  // Required, since a reader that overlooked it would show one of each and call that the world.
  const instances = target.document
    .createExtension(EXTMeshGPUInstancing)
    .setRequired(true)
    .createInstancedMesh()
    .setAttribute(
      'TRANSLATION',
      attribute('VEC3', ({ position }) => position),
    )
    .setAttribute(
      'ROTATION',
      attribute('VEC4', ({ angle }) => rotationOf(angle)),
    );
  if (frames.some(({ scale }) => scale !== 1))
    instances.setAttribute(
      'SCALE',
      attribute('VEC3', ({ scale }) => [scale, scale, scale]),
    );
  const [{ entry, tags }] = members;
  return target.document
    .createNode(entry.module)
    .setMesh(isIdentityMatrix(matrix) ? target.mesh(mesh) : target.reshaped(mesh, movedBy(matrix)))
    .setExtension(instances.extensionName, instances)
    .setExtras({ module: entry.module, ...(entry.mirrored && { mirrored: true }), tags });
}

/** One node for each mesh of each module, drawn at all its places by `EXT_mesh_gpu_instancing`. */
export const instanced: Batcher = {
  staysNode,
  nodesFor: (target, groups) => batchesOf(groups).map((batch) => instancedNode(target, batch)),
};
