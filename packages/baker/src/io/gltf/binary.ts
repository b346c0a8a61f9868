import { Accessor, BufferUtils, ComponentTypeToTypedArray, type GLTF, type TypedArray } from '@gltf-transform/core';
import { aligned } from './glb.ts';

/** The numbers of an accessor. */
export interface Values {
  array: TypedArray;
  type: GLTF.AccessorType;
  normalized?: boolean;
}

/** What an accessor is for. Positions are vertex attributes that state their bounds. */
export type Use = 'positions' | 'vertices' | 'indices' | 'instances';

const TARGETS = { positions: 34962, vertices: 34962, indices: 34963, instances: undefined };

export const valuesOf = (accessor: Accessor): Values => ({
  array: accessor.getArray() as TypedArray,
  type: accessor.getType(),
  normalized: accessor.getNormalized(),
});

const COMPONENT_TYPES = new Map<unknown, GLTF.AccessorComponentType>(
  Object.values(Accessor.ComponentType).map((code) => [ComponentTypeToTypedArray[code], code]),
);

/** The least and the greatest of each coordinate. */
function boundsOf(values: TypedArray): { min: number[]; max: number[] } {
  const bounds = { min: [] as number[], max: [] as number[] };
  for (let axis = 0; axis < 3; axis++) {
    let min = values[axis];
    let max = min;
    for (let at = axis + 3; at < values.length; at += 3) {
      const value = values[at];
      if (value < min) min = value;
      else if (value > max) max = value;
    }
    bounds.min.push(min);
    bounds.max.push(max);
  }
  return bounds;
}

/** Spreads elements out, so that each starts `stride` bytes after the last. */
function spaced(bytes: Uint8Array, elementBytes: number, stride: number): Uint8Array {
  const padded = new Uint8Array((bytes.length / elementBytes) * stride);
  for (let from = 0, to = 0; from < bytes.length; to += stride)
    for (let byte = 0; byte < elementBytes; byte++) padded[to + byte] = bytes[from++];
  return padded;
}

/** The binary chunk of a GLB, as parts that are copied only when the file is joined, and the JSON that describes it. */
export class Binary {
  readonly parts: Uint8Array[] = [];
  readonly accessors: GLTF.IAccessor[] = [];
  readonly bufferViews: GLTF.IBufferView[] = [];
  byteLength = 0;
  private readonly indices = new Map<TypedArray, number>();

  /** Adds a buffer view, and gives its index. */
  view(bytes: Uint8Array, target?: number, byteStride?: number): number {
    const byteOffset = aligned(this.byteLength);
    if (byteOffset > this.byteLength) this.parts.push(new Uint8Array(byteOffset - this.byteLength));
    this.parts.push(bytes);
    this.byteLength = byteOffset + bytes.length;
    return this.bufferViews.push({ buffer: 0, byteOffset, byteLength: bytes.length, byteStride, target }) - 1;
  }

  /** Adds an accessor, unless its array is there already, and gives its index. */
  accessor({ array, type, normalized }: Values, use: Use): number {
    const known = this.indices.get(array);
    if (known !== undefined && (use !== 'positions' || this.accessors[known].min)) return known;
    const bytes = BufferUtils.toView(array);
    const width = Accessor.getElementSize(type);
    const elementBytes = width * array.BYTES_PER_ELEMENT;
    // Each vertex must start on a multiple of four bytes.
    const byteStride = use !== 'indices' && elementBytes % 4 > 0 ? aligned(elementBytes) : undefined;
    const bounds = use === 'positions' ? boundsOf(array) : undefined;
    this.indices.set(array, this.accessors.length);
    this.accessors.push({
      bufferView: this.view(byteStride ? spaced(bytes, elementBytes, byteStride) : bytes, TARGETS[use], byteStride),
      type,
      componentType: COMPONENT_TYPES.get(array.constructor) as GLTF.AccessorComponentType,
      count: array.length / width,
      normalized: normalized || undefined,
      min: bounds?.min,
      max: bounds?.max,
    });
    return this.accessors.length - 1;
  }
}
