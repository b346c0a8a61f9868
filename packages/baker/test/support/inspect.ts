import assert from 'node:assert/strict';
import { createRequire } from 'node:module';
import type { Node } from '@gltf-transform/core';
import type { InstancedMesh } from '@gltf-transform/extensions';
import { Matrix3, Matrix4, Quaternion, Vector3 } from 'three';
import { type Models, packModels } from '../../src/index.ts';
import { io } from './models.ts';

const { validateBytes } = createRequire(import.meta.url)('gltf-validator');

/** Khronos's validator finds no error. */
export async function expectValid(bytes: Uint8Array) {
  const { issues } = await validateBytes(new Uint8Array(bytes));
  assert.deepEqual(
    issues.messages.filter(({ severity }: { severity: number }) => severity === 0),
    [],
  );
}

/** The matrices at which a node is drawn, by three.js's arithmetic rather than ours. */
function matricesOf(node: Node) {
  const world = new Matrix4().fromArray(node.getWorldMatrix());
  const batch = node.getExtension<InstancedMesh>('EXT_mesh_gpu_instancing');
  if (!batch) return [world];
  return Array.from({ length: batch.listAttributes()[0].getCount() }, (_, index) => {
    const [at, turn, scale] = ['TRANSLATION', 'ROTATION', 'SCALE'].map(
      (name) => batch.getAttribute(name)?.getElement(index, [] as number[]) ?? [1, 1, 1],
    );
    return new Matrix4().compose(new Vector3(...at), new Quaternion(...turn), new Vector3(...scale)).premultiply(world);
  });
}

/** Every triangle at or below a node, in world space and wound as a viewer would see it. */
export function trianglesOf(top: { traverse(visit: (node: Node) => void): unknown }) {
  const triangles: { points: number[][]; normal: number[]; material: string }[] = [];
  top.traverse((node) => {
    for (const matrix of matricesOf(node))
      for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
        const indices = primitive.getIndices()?.getArray() ?? [];
        const vector = (name: string, corner: number) =>
          new Vector3(...(primitive.getAttribute(name)?.getElement(indices[corner], [] as number[]) ?? []));
        for (let at = 0; at < indices.length; at += 3) {
          const points = [0, 1, 2].map((corner) =>
            vector('POSITION', at + corner)
              .applyMatrix4(matrix)
              .toArray(),
          );
          const normal = vector('NORMAL', at).applyNormalMatrix(new Matrix3().getNormalMatrix(matrix)).toArray();
          triangles.push({
            points: matrix.determinant() < 0 ? points.reverse() : points,
            normal,
            material: primitive.getMaterial()?.getName() ?? '',
          });
        }
      }
  });
  return triangles;
}

export const sceneOf = async (glb: Uint8Array) => (await io.readBinary(glb)).getRoot().listScenes()[0];

/** Distinct points, rounded to so many steps a unit and sorted, so that two shapes can be compared. */
export const roundedPoints = (points: number[][], steps = 200) =>
  [
    ...new Set(points.map((point) => point.map((value) => Math.round(value * steps + 0.123) / steps + 0).join())),
  ].sort();

export const shapeOf = (top: Parameters<typeof trianglesOf>[0], steps?: number) =>
  roundedPoints(
    trianglesOf(top).flatMap(({ points }) => points),
    steps,
  );

/** The shape of every piece, after a trip through a valid GLB. */
export async function shapesOf(models: Models, steps?: number) {
  const packed = await packModels(models);
  await expectValid(packed);
  return (await sceneOf(packed)).listChildren().map((piece) => shapeOf(piece, steps));
}
