// All that goes through gltf-pipeline, which needs Node and is slow to load.
import { Accessor, ComponentTypeToTypedArray, type GLTF } from '@gltf-transform/core';
import pipeline from 'gltf-pipeline';
import { joinGlb, splitGlb } from '../io/gltf/glb.ts';
import { checkBytes, FILE_LIMITS } from '../schema/limits.ts';

const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** For Draco's rounding, gltf-pipeline widens every accessor's bounds, even past what its integers can hold. */
function mendBounds(gltf: GLTF.IGLTF): GLTF.IGLTF {
  for (const accessor of gltf.accessors ?? []) {
    if (accessor.componentType === Accessor.ComponentType.FLOAT) continue;
    const Integers = ComponentTypeToTypedArray[accessor.componentType];
    const count = 2 ** (8 * Integers.BYTES_PER_ELEMENT);
    const least = Integers.name.startsWith('U') ? 0 : -count / 2;
    const clamp = (value: number): number => Math.min(Math.max(Math.round(value), least), least + count - 1);
    accessor.min &&= accessor.min.map(clamp);
    accessor.max &&= accessor.max.map(clamp);
  }
  return gltf;
}

/** A GLB compressed with Draco, or as a `.gltf` with everything embedded, or both. */
export async function repack(glb: Uint8Array, { isBinary = true, draco = false }): Promise<Uint8Array | string> {
  checkBytes(`Before it becomes ${draco ? 'Draco' : 'a .gltf'}, this world`, glb.length, FILE_LIMITS.repackedBytes);
  // Draco rounds each mesh to a grid of its own; a fine one keeps the seams between modules closed.
  const options = {
    keepUnusedElements: true,
    dracoOptions: draco ? { quantizePositionBits: 20, quantizeTexcoordBits: 14, quantizeNormalBits: 10 } : undefined,
  };
  if (!isBinary) return JSON.stringify(mendBounds((await pipeline.glbToGltf(bufferOf(glb), options)).gltf));
  const { json, binary = new Uint8Array() } = splitGlb(
    (await pipeline.processGlb(bufferOf(glb), options)).glb,
    'The export',
  );
  return joinGlb([Buffer.from(JSON.stringify(mendBounds(JSON.parse(bufferOf(json).toString()))))], [binary]);
}
