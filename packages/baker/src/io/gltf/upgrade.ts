/// <reference path="./cesium.d.ts" />
// gltf-pipeline's converter, in the ES modules that Cesium ships it as, since those run in a browser too. The build
// bundles it into this one file, which must therefore import nothing else but types.
import addPipelineExtras from '@cesium/engine/Source/Scene/GltfPipeline/addPipelineExtras.js';
import parseGlb from '@cesium/engine/Source/Scene/GltfPipeline/parseGlb.js';
import updateVersion from '@cesium/engine/Source/Scene/GltfPipeline/updateVersion.js';
import type { GLTF, JSONDocument } from '@gltf-transform/core';

type Bytes = Uint8Array<ArrayBuffer>;

/** The converter looks for each buffer's bytes in its extras. */
type HeldBuffer = GLTF.IBuffer & { extras: { _pipeline: { source?: Bytes } } };

/** A glTF 1.0 model, as JSON or as a GLB, in the form of glTF 2.0. Its buffers are loaded, but not its images. */
export async function upgrade(
  model: object,
  readBuffer: (buffer: GLTF.IBuffer) => Promise<Bytes>,
): Promise<JSONDocument> {
  const old = addPipelineExtras(model instanceof Uint8Array ? parseGlb(model) : model);
  const buffersOf = ({ buffers = [] }: GLTF.IGLTF): HeldBuffer[] => Object.values(buffers) as HeldBuffer[];
  for (const buffer of buffersOf(old)) buffer.extras._pipeline.source ??= await readBuffer(buffer);
  const json = updateVersion(old);
  const resources: JSONDocument['resources'] = {};
  json.buffers = buffersOf(json).map(({ extras }, index) => {
    const uri = `__buffer${index}`;
    resources[uri] = extras._pipeline.source as Bytes;
    return { uri, byteLength: resources[uri].length };
  });
  // An image within a GLB had a URI too, as a placeholder.
  json.images = json.images?.map(({ name, uri, bufferView, mimeType }) =>
    bufferView === undefined ? { name, uri } : { name, bufferView, mimeType },
  );
  return { json: { ...json, extras: undefined }, resources };
}
