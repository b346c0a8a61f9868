// Bundles two files over the compiler's own output, which spares installers Cesium and three.js.
import { defineConfig } from 'vite';

export default defineConfig({
  root: import.meta.dirname,
  build: {
    lib: {
      entry: { 'gltf/upgrade': 'src/io/gltf/upgrade.ts', 'models/three': 'src/io/models/three.ts' },
      formats: ['es'],
    },
    outDir: 'dist/io',
    emptyOutDir: false,
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
  },
});
