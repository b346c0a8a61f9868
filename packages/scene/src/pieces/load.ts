import { GLTFLoader, type GLTFLoaderPlugin, type GLTFParser } from 'three/addons/loaders/GLTFLoader.js';
import { Pieces } from './pieces.ts';

/** Fetches the KTX2 transcoder only for models that need it. With no renderer to ask, it writes plain RGBA. */
const ktx2OnDemand = (parser: GLTFParser): GLTFLoaderPlugin => ({
  name: 'ktx2-on-demand',
  async beforeRoot() {
    if (!parser.json.extensionsUsed?.includes('KHR_texture_basisu')) return;
    const { KTX2Loader } = await import('three/addons/loaders/KTX2Loader.js');
    parser.options.ktx2Loader = Object.assign(new KTX2Loader(), { workerConfig: {} });
  },
  async afterRoot() {
    parser.options.ktx2Loader?.dispose();
  },
});

/** Reads the GLB that is baked beside a table. */
export async function loadPieces(glb: Uint8Array): Promise<Pieces> {
  const { scene } = await new GLTFLoader().register(ktx2OnDemand).parseAsync(new Uint8Array(glb).buffer, '');
  return new Pieces(scene);
}
