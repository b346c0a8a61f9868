import { type Accessor, MathUtils, type mat4, Primitive, type TypedArray } from '@gltf-transform/core';
import type { Vec3 } from '#model';
import { type Values, valuesOf } from '../gltf/binary.ts';
import type { Reshape } from '../gltf/draft.ts';
import { cornersOf, SPATIAL } from '../gltf/normalise.ts';

const columnsOf = (matrix: mat4): Vec3[] => [0, 4, 8].map((at) => matrix.slice(at, at + 3) as Vec3);
const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

/** -1 for a matrix that mirrors, and otherwise 1. */
function handedness(matrix: mat4): number {
  const [x, y, z] = columnsOf(matrix);
  return cross(x, y).reduce((sum, value, axis) => sum + value * z[axis], 0) < 0 ? -1 : 1;
}

/** A spatial attribute under a matrix, as floats. A morph target's `differences` are neither moved nor scaled to length 1. */
export function movedAttribute(
  semantic: string,
  accessor: Accessor,
  matrix: mat4,
  differences = false,
): Float32Array<ArrayBuffer> {
  const values = new Float32Array(accessor.getArray() ?? []);
  if (accessor.getNormalized())
    for (let at = 0; at < values.length; at++)
      values[at] = MathUtils.decodeNormalizedInt(values[at], accessor.getComponentType());
  const [width, sign, columns] = [accessor.getElementSize(), handedness(matrix), columnsOf(matrix)];
  // Normals go by the inverse transpose, whose columns are these cross products.
  const [a, b, c] =
    semantic === 'NORMAL'
      ? columns.map((_, axis) => cross(columns[(axis + 1) % 3], columns[(axis + 2) % 3]).map((value) => value * sign))
      : columns;
  const shift = semantic === 'POSITION' && !differences ? matrix.slice(12, 15) : [0, 0, 0];
  const isUnit = semantic !== 'POSITION' && !differences;
  for (let at = 0; at < values.length; at += width) {
    const x = a[0] * values[at] + b[0] * values[at + 1] + c[0] * values[at + 2];
    const y = a[1] * values[at] + b[1] * values[at + 1] + c[1] * values[at + 2];
    const z = a[2] * values[at] + b[2] * values[at + 1] + c[2] * values[at + 2];
    const length = (isUnit && Math.sqrt(x * x + y * y + z * z)) || 1;
    values[at] = x / length + shift[0];
    values[at + 1] = y / length + shift[1];
    values[at + 2] = z / length + shift[2];
    if (width === 4) values[at + 3] *= sign;
  }
  return values;
}

/** A primitive's corners, wound so that its triangles still face outward under a matrix. */
export function movedCorners(primitive: Primitive, matrix: mat4): TypedArray {
  const corners = cornersOf(primitive).slice();
  if (primitive.getMode() === Primitive.Mode.TRIANGLES && handedness(matrix) < 0)
    for (let at = 0; at + 2 < corners.length; at += 3) {
      const second = corners[at + 1];
      corners[at + 1] = corners[at + 2];
      corners[at + 2] = second;
    }
  return corners;
}

/** Works a matrix into the vertices of meshes as they are written. Those that shared their vertices still do. */
export function movedBy(matrix: mat4): Reshape {
  const moved = new Map<Accessor, Values>();
  return {
    attribute(semantic, accessor, isMorph) {
      if (!Object.hasOwn(SPATIAL, semantic)) return valuesOf(accessor);
      if (!moved.has(accessor))
        moved.set(accessor, { array: movedAttribute(semantic, accessor, matrix, isMorph), type: accessor.getType() });
      return moved.get(accessor) as Values;
    },
    indices: (primitive) => ({ array: movedCorners(primitive, matrix), type: 'SCALAR' }),
  };
}
