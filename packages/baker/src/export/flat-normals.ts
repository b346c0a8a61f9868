// glTF says that a mesh without normals is shaded flat, but Godot leaves it without any and Unity smooths it.
import { Accessor, type TypedArray } from '@gltf-transform/core';
import { byAxis, type Vec3 } from '#model';
import { cross } from '../io/gltf/vectors.ts';
import { type Attributes, arrayLike, cornerArray, mapAttributes, type Shape } from './shapes.ts';

/** For a triangle that has no area, and so no normal. */
const UP: Vec3 = [0, 1, 0];
/** Triangles whose normals agree to so many decimals lie in one plane, and go on sharing their vertices. */
const DECIMALS = 4;

function normalOf(positions: TypedArray, [a, b, c]: TypedArray): Vec3 {
  const edgeTo = (vertex: number): Vec3 => byAxis((axis) => positions[3 * vertex + axis] - positions[3 * a + axis]);
  const normal = cross(edgeTo(b), edgeTo(c));
  const length = Math.hypot(...normal);
  return length > 0 ? byAxis((axis) => normal[axis] / length) : UP;
}

/** The attributes of these vertices, in this order. */
const picked = (attributes: Attributes, vertices: number[]): Attributes =>
  mapAttributes(attributes, (values) => {
    const width = Accessor.getElementSize(values.type);
    const array = arrayLike(values.array, vertices.length * width);
    for (let at = 0; at < array.length; at++)
      array[at] = values.array[vertices[Math.floor(at / width)] * width + (at % width)];
    return { ...values, array };
  });

/** Triangles with a normal each. A vertex is split where its triangles face different ways. */
export function withFlatNormals({ mode, attributes, targets, corners }: Shape): Shape {
  const [sources, normals]: number[][] = [[], []];
  const vertexByKey = new Map<string, number>();
  const newCorners = cornerArray(corners.length - (corners.length % 3), corners.length);
  for (let first = 0; first < newCorners.length; first += 3) {
    const normal = normalOf(attributes.POSITION.array, corners.subarray(first, first + 3));
    const facing = normal.map((value) => Math.round(value * 10 ** DECIMALS)).join();
    for (let at = first; at < first + 3; at++) {
      const key = `${corners[at]} ${facing}`;
      if (!vertexByKey.has(key)) {
        vertexByKey.set(key, sources.push(corners[at]) - 1);
        normals.push(...normal);
      }
      newCorners[at] = vertexByKey.get(key) as number;
    }
  }
  // Tangents mean nothing without the normals that they were made for.
  const split = ({ NORMAL: _normal, TANGENT: _tangent, ...kept }: Attributes): Attributes => picked(kept, sources);
  return {
    mode,
    attributes: { ...split(attributes), NORMAL: { array: new Float32Array(normals), type: 'VEC3' } },
    targets: targets.map(split),
    corners: newCorners,
  };
}
