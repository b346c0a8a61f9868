import { type Document, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { draco, meshopt, quantize } from '@gltf-transform/functions';
import draco3d from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';

const TRANSFORMS = { Draco: draco(), meshopt: meshopt({ encoder: MeshoptEncoder }), quantising: quantize() };

export const COMPRESSORS = Object.keys(TRANSFORMS) as (keyof typeof TRANSFORMS)[];

/** A document as a GLB, the way glTF Transform's tools leave it. */
export async function compressed(document: Document, compressor: keyof typeof TRANSFORMS) {
  await MeshoptEncoder.ready;
  const encoders = { 'draco3d.encoder': await draco3d.createEncoderModule(), 'meshopt.encoder': MeshoptEncoder };
  const io = new NodeIO().registerExtensions(ALL_EXTENSIONS).registerDependencies(encoders);
  return io.writeBinary(await document.transform(TRANSFORMS[compressor]));
}
