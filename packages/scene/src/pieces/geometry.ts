import { BufferAttribute, BufferGeometry, type InterleavedBufferAttribute, type Matrix4 } from 'three';

function floatsOf(source: BufferAttribute | InterleavedBufferAttribute): BufferAttribute {
  const { count, itemSize } = source;
  const values = new Float32Array(count * itemSize);
  for (let item = 0, at = 0; item < count; item++)
    for (let component = 0; component < itemSize; component++) values[at++] = source.getComponent(item, component);
  return new BufferAttribute(values, itemSize);
}

/**
 * A moved copy of a geometry, in the one layout that batches share: indexed, with plain floats.
 * Under a reflection its triangles still face outward.
 */
export function transformed(source: BufferGeometry, matrix: Matrix4): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, attribute] of Object.entries(source.attributes)) geometry.setAttribute(name, floatsOf(attribute));
  const corners = source.index
    ? new Uint32Array(source.index.array)
    : new Uint32Array(source.attributes.position.count).map((_, corner) => corner);
  if (matrix.determinant() < 0) {
    for (let at = 0; at < corners.length; at += 3) corners.subarray(at + 1, at + 3).reverse();
    const { tangent } = geometry.attributes;
    for (let item = 0; item < tangent?.count; item++) tangent.setW(item, -tangent.getW(item));
  }
  geometry.setIndex(new BufferAttribute(corners, 1)).applyMatrix4(matrix);
  geometry.computeBoundingBox();
  geometry.computeBoundingSphere();
  return geometry;
}
