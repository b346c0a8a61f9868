// glTF says that a mesh without normals is shaded flat, but Godot leaves it without any and Unity smooths it.
import { Accessor } from '@gltf-transform/core';
import { dot, type Vec3 } from '#model';
import { triangleNormal } from '../io/gltf/vectors.ts';
import { type Attributes, arrayLike, cornerArray, mapAttributes, type Shape } from './shapes.ts';

/** For a triangle that has no area, and so no normal. */
const UP: Vec3 = [0, 1, 0];
/** Normals whose dot product is above this are of one plane, within a fortieth of a degree. */
const SAME_PLANE = 1 - 1e-7;

/** The attributes of these vertices, in this order. */
const picked = (attributes: Attributes, vertices: number[]): Attributes =>
  mapAttributes(attributes, (values) => {
    const width = Accessor.getElementSize(values.type);
    const array = arrayLike(values.array, vertices.length * width);
    for (let vertex = 0, at = 0; vertex < vertices.length; vertex++)
      for (let part = 0; part < width; part++) array[at++] = values.array[vertices[vertex] * width + part];
    return { ...values, array };
  });

/** Triangles with a normal each. A vertex is split where its triangles face different ways. */
export function withFlatNormals({ mode, attributes, targets, corners }: Shape): Shape {
  const { array: positions } = attributes.POSITION;
  const newCorners = cornerArray(corners.length - (corners.length % 3), corners.length);
  const sources: number[] = [];
  const normals = new Float32Array(3 * newCorners.length);
  // The triangles of one face come together, so each vertex need only be compared with its latest copy.
  const latestCopies: { vertex: number; normal: Vec3 }[] = new Array(positions.length / 3);
  for (let first = 0; first < newCorners.length; first += 3) {
    const normal = triangleNormal(positions, corners[first], corners[first + 1], corners[first + 2]) ?? UP;
    for (let at = first; at < first + 3; at++) {
      const source = corners[at];
      if (!latestCopies[source] || dot(latestCopies[source].normal, normal) < SAME_PLANE) {
        normals.set(normal, 3 * sources.length);
        latestCopies[source] = { vertex: sources.push(source) - 1, normal };
      }
      newCorners[at] = latestCopies[source].vertex;
    }
  }
  // Tangents mean nothing without the normals that they were made for.
  const split = ({ NORMAL: _normal, TANGENT: _tangent, ...kept }: Attributes): Attributes => picked(kept, sources);
  return {
    mode,
    attributes: { ...split(attributes), NORMAL: { array: normals.slice(0, 3 * sources.length), type: 'VEC3' } },
    targets: targets.map(split),
    corners: newCorners,
  };
}
