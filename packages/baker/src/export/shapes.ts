// A primitive's numbers as plain data, in a form that every engine reads alike.
import { Accessor, type GLTF, type mat4, Primitive, type PrimitiveTarget, type TypedArray } from '@gltf-transform/core';
import { cornersOf } from '../io/gltf/normalise.ts';
import { determinantOf, floatsOf, IDENTITY, moveVectors, SPATIAL } from '../io/gltf/vectors.ts';

/** The numbers of an accessor. Those that hold the same array are written once. */
export interface Values {
  array: TypedArray;
  type: GLTF.AccessorType;
  normalized?: boolean;
}

export type Attributes = Record<string, Values>;

export interface Shape {
  mode: GLTF.MeshPrimitiveMode;
  attributes: Attributes;
  targets: Attributes[];
  /** The vertex at each corner. */
  corners: TypedArray;
}

export const mapAttributes = (
  attributes: Attributes,
  change: (values: Values, semantic: string) => Values,
): Attributes =>
  Object.fromEntries(Object.entries(attributes).map(([semantic, values]) => [semantic, change(values, semantic)]));

/** Returns a function that makes a value for each key once. */
export function memo<Key, Value>(): (key: Key, make: () => Value) => Value {
  const made = new Map<Key, Value>();
  return (key, make) => made.get(key) ?? (made.set(key, make()).get(key) as Value);
}

/** Whether glTF allows these numbers only with `KHR_mesh_quantization`, which Godot refuses. */
function isQuantised(accessor: Accessor, semantic: string, isMorph: boolean): boolean {
  const type = accessor.getComponentType();
  if (type === Accessor.ComponentType.FLOAT) return false;
  const isFraction =
    accessor.getNormalized() && type !== Accessor.ComponentType.BYTE && type !== Accessor.ComponentType.SHORT;
  return isMorph || Object.hasOwn(SPATIAL, semantic) || (semantic.startsWith('TEXCOORD') && !isFraction);
}

/** Returns a function that reads primitives, with floats for what was quantised. */
export function shapeReader(): (primitive: Primitive) => Shape {
  const once = memo<Accessor, Values>();
  function valuesOf(accessor: Accessor, semantic: string, isMorph: boolean): Values {
    const type = accessor.getType();
    if (!isQuantised(accessor, semantic, isMorph))
      return { array: accessor.getArray() as TypedArray, type, normalized: accessor.getNormalized() };
    const array = floatsOf(accessor);
    // This brings directions back to length 1.
    if (Object.hasOwn(SPATIAL, semantic)) moveVectors(array, semantic, IDENTITY, isMorph);
    return { array, type };
  }
  const attributesOf = (holder: Primitive | PrimitiveTarget): Attributes =>
    Object.fromEntries(
      holder.listSemantics().map((semantic) => {
        const accessor = holder.getAttribute(semantic) as Accessor;
        return [semantic, once(accessor, () => valuesOf(accessor, semantic, !(holder instanceof Primitive)))];
      }),
    );
  return (primitive) => ({
    mode: primitive.getMode(),
    attributes: attributesOf(primitive),
    targets: primitive.listTargets().map(attributesOf),
    corners: cornersOf(primitive) as TypedArray,
  });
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

/** Returns a function that works a matrix into shapes. Those that shared their vertices or corners still do. */
export function movedBy(matrix: mat4): (shape: Shape) => Shape {
  const once = memo<TypedArray, TypedArray>();
  const move = (attributes: Attributes, isMorph: boolean): Attributes =>
    mapAttributes(attributes, (values, semantic) => {
      if (!Object.hasOwn(SPATIAL, semantic)) return values;
      const array = once(values.array, () => {
        const floats = Float32Array.from(values.array);
        moveVectors(floats, semantic, matrix, isMorph);
        return floats;
      });
      return { ...values, array };
    });
  const isMirror = determinantOf(matrix) < 0;
  return ({ mode, attributes, targets, corners }) => ({
    mode,
    attributes: move(attributes, false),
    targets: targets.map((target) => move(target, true)),
    corners: isMirror && mode === Primitive.Mode.TRIANGLES ? once(corners, () => rewound(corners)) : corners,
  });
}

/** The smallest array that can number so many vertices. glTF reserves each type's greatest value. */
export const cornerArray = (
  length: number,
  vertexCount: number,
): Uint16Array<ArrayBuffer> | Uint32Array<ArrayBuffer> =>
  vertexCount < 2 ** 16 ? new Uint16Array(length) : new Uint32Array(length);

/** An array of the same type as `like`. */
export const arrayLike = (like: TypedArray, length: number): TypedArray =>
  new (like.constructor as new (length: number) => TypedArray)(length);
