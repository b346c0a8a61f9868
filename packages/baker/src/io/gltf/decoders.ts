const DRACO = 'KHR_draco_mesh_compression';
const MESHOPT = ['EXT_meshopt_compression', 'KHR_meshopt_compression'];

/** The extensions that are undone on reading. */
export const COMPRESSIONS = [DRACO, ...MESHOPT];

/** The decoders that a file with these extensions needs, and no others. */
export async function loadDecoders(extensions: string[]): Promise<Record<string, unknown>> {
  const decoders: Record<string, unknown> = {};
  if (MESHOPT.some((name) => extensions.includes(name))) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    decoders['meshopt.decoder'] = MeshoptDecoder;
  }
  if (extensions.includes(DRACO)) {
    const { default: createDecoder } = await import('draco3dgltf/draco_decoder_gltf_nodejs.js');
    // On disk it finds its own WebAssembly; on the web, the bundler resolves this address and ships the file.
    const locateFile = (): string => new URL('draco3dgltf/draco_decoder_gltf.wasm', import.meta.url).href;
    decoders['draco3d.decoder'] = await createDecoder(import.meta.url.startsWith('file:') ? {} : { locateFile });
  }
  return decoders;
}
