// Bundles the glTF 1.0 converter over the compiler's own output, which spares installers all of Cesium.
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  build: {
    lib: { entry: 'src/io/gltf/upgrade.ts', formats: ['es'], fileName: 'upgrade' },
    outDir: 'dist/io/gltf',
    emptyOutDir: false,
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
  },
});
