import type { Mesh, mat4, Node } from '@gltf-transform/core';
import type { Group } from './placements.ts';
import { combine, MIRROR } from './poses.ts';

/** The names by which Godot, Unreal and Unity, or common import scripts for them, give a mesh a job besides being seen. */
const ENGINE_NAME =
  /[-_$]((conv)?col(only)?|occ(only)?|navmesh|noimp|rigid|vehicle|wheel|lod\d)[\d._\s]*$|^(U(CX|BX|SP|CP)|SOCKET)_|colli(der|sion)/i;

export const hasEngineName = (name: string): boolean => ENGINE_NAME.test(name);

/** Whether a node would lose something by being batched: an engine's name, a light, a morph, or being a marker. */
export const mustStayNode = (node: Node): boolean =>
  hasEngineName(node.getName()) ||
  node.listExtensions().length > 0 ||
  (node
    .getMesh()
    ?.listPrimitives()
    .some((primitive) => primitive.listTargets().length > 0) ??
    node.listChildren().length === 0);

/** The meshes of a group that may be batched, each with its matrix in the mirrored but unturned module. */
export function batchedMeshes({ pieces, entry }: Group): { mesh: Mesh; matrix: mat4 }[] {
  const below = (parent: Node): Node[] =>
    parent.listChildren().flatMap((node) => (mustStayNode(node) ? [] : [node, ...below(node)]));
  return pieces.flatMap(below).flatMap((node) => {
    const [mesh, matrix] = [node.getMesh(), node.getWorldMatrix()];
    return mesh ? { mesh, matrix: entry.mirrored ? combine(matrix, MIRROR) : matrix } : [];
  });
}
