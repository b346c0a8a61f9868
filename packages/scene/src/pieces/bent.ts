import { BufferAttribute, BufferGeometry, Matrix4, Vector3 } from 'three';
import { type Bend, bendMesh, rigidAt } from '#model';
import { cornersOf, moved } from './geometry.ts';
import type { Piece } from './piece.ts';

function bentGeometry(source: BufferGeometry, matrix: Matrix4, bend: Bend, hasTriangles: boolean): BufferGeometry {
  const straight = moved(source, matrix);
  const attributes = Object.entries(straight.attributes);
  const arrays = Object.fromEntries(attributes.map(([name, { array }]) => [name, array]));
  const corners = cornersOf(straight);
  const { channels, triangles } = bendMesh(bend, { ...arrays, position: arrays.position }, hasTriangles ? corners : []);
  const geometry = new BufferGeometry().setIndex(
    new BufferAttribute(hasTriangles ? new Uint32Array(triangles) : corners, 1),
  );
  for (const [name, { itemSize }] of attributes)
    geometry.setAttribute(name, new BufferAttribute(new Float32Array(channels[name]), itemSize));
  geometry.computeBoundingBox();
  geometry.computeBoundingSphere();
  return geometry;
}

const bentMatrix = (straight: Matrix4, bend: Bend): Matrix4 =>
  new Matrix4().fromArray(rigidAt(bend, new Vector3().setFromMatrixPosition(straight).toArray())).multiply(straight);

/** A copy of a piece that `matrix` places and `bend` then takes to its cells. It is measured in the world's own space. */
export function bentPiece(piece: Piece, matrix: Matrix4, bend: Bend): Piece {
  const bent = <Part extends { geometry: BufferGeometry }>(parts: Part[], hasTriangles = true): Part[] =>
    parts.map((part) => ({ ...part, geometry: bentGeometry(part.geometry, matrix, bend, hasTriangles) }));
  return {
    surfaces: bent(piece.surfaces),
    pointsAndLines: bent(piece.pointsAndLines, false),
    collisionShapes: bent(piece.collisionShapes),
    navigationMeshes: bent(piece.navigationMeshes),
    markers: piece.markers.map((marker) => ({
      ...marker,
      matrix: bentMatrix(matrix.clone().multiply(marker.matrix), bend),
    })),
  };
}
