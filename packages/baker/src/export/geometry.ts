import { type Accessor, MathUtils, type mat4, Primitive, type TypedArray } from '@gltf-transform/core';
import type { Vec3 } from '#model';
import { type Values, valuesOf } from '../io/gltf/binary.ts';
import type { Reshape } from '../io/gltf/draft.ts';
import { cornersOf, SPATIAL } from '../io/gltf/normalise.ts';

const cross = (a: Vec3, b: Vec3): Vec3 => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

function floatsOf(accessor: Accessor): Float32Array<ArrayBuffer> {
  const [values, type] = [new Float32Array(accessor.getArray() ?? []), accessor.getComponentType()];
  return accessor.getNormalized() ? values.map((value) => MathUtils.decodeNormalizedInt(value, type)) : values;
}

/** Multiplies each vector by the matrix of these columns, scales it to length 1 if `isUnit`, and adds `shift`. */
function transform(values: Float32Array, width: number, [a, b, c]: Vec3[], isUnit: boolean, shift: number[]): void {
  for (let at = 0; at < values.length; at += width) {
    const x = a[0] * values[at] + b[0] * values[at + 1] + c[0] * values[at + 2];
    const y = a[1] * values[at] + b[1] * values[at + 1] + c[1] * values[at + 2];
    const z = a[2] * values[at] + b[2] * values[at + 1] + c[2] * values[at + 2];
    const length = (isUnit && Math.sqrt(x * x + y * y + z * z)) || 1;
    values[at] = x / length + shift[0];
    values[at + 1] = y / length + shift[1];
    values[at + 2] = z / length + shift[2];
  }
}

/** Triangles that face the other way. */
function rewound(corners: TypedArray): TypedArray {
  const swapped = corners.slice();
  for (let at = 0; at + 2 < corners.length; at += 3) {
    swapped[at + 1] = corners[at + 2];
    swapped[at + 2] = corners[at + 1];
  }
  return swapped;
}

/** Works a matrix into meshes as they are written. Those that shared their vertices or corners still do. */
export function movedBy(matrix: mat4): Reshape {
  const [x, y, z, shift] = [0, 4, 8, 12].map((at) => matrix.slice(at, at + 3) as Vec3);
  const isMirror = cross(x, y).reduce((sum, value, axis) => sum + value * z[axis], 0) < 0;
  // Normals go by the inverse transpose, whose columns are these cross products.
  const normalColumns = isMirror ? [cross(z, y), cross(x, z), cross(y, x)] : [cross(y, z), cross(z, x), cross(x, y)];

  /** A morph target's differences are neither shifted nor scaled to length 1. */
  function move(semantic: string, accessor: Accessor, isMorph: boolean): Values {
    const [array, isPosition] = [floatsOf(accessor), semantic === 'POSITION'];
    const [width, columns] = [accessor.getElementSize(), semantic === 'NORMAL' ? normalColumns : [x, y, z]];
    transform(array, width, columns, !isPosition && !isMorph, isPosition && !isMorph ? shift : [0, 0, 0]);
    // A tangent's fourth number is its handedness.
    if (isMirror && width === 4) for (let at = 3; at < array.length; at += 4) array[at] *= -1;
    return { array, type: accessor.getType() };
  }

  const made = new Map<Accessor | TypedArray, Values>();
  const once = (source: Accessor | TypedArray, make: () => Values): Values =>
    made.get(source) ?? (made.set(source, make()).get(source) as Values);
  return {
    attribute: (semantic, accessor, isMorph) =>
      Object.hasOwn(SPATIAL, semantic) ? once(accessor, () => move(semantic, accessor, isMorph)) : valuesOf(accessor),
    indices(primitive) {
      const array = cornersOf(primitive) as TypedArray;
      if (!isMirror || primitive.getMode() !== Primitive.Mode.TRIANGLES) return { array, type: 'SCALAR' };
      return once(array, () => ({ array: rewound(array), type: 'SCALAR' }));
    },
  };
}
