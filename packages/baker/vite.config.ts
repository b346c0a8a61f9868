// Bundles the command, so that installers are spared the libraries that only it uses.
import { join } from 'node:path';
import { defaultServerConditions, defineConfig } from 'vite';

export default defineConfig({
  resolve: { alias: { draco3d: 'draco3dgltf', cesium: join(import.meta.dirname, 'src/cli/cesium-helpers.js') } },
  // Draco finds its WebAssembly beside its own files, so it stays a package of its own.
  ssr: { noExternal: true, external: ['draco3dgltf'], resolve: { conditions: ['source', ...defaultServerConditions] } },
  build: {
    ssr: 'src/cli/main.ts',
    outDir: 'dist/bin',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
    // Some of those libraries use `__filename`, which only CommonJS has.
    rolldownOptions: { output: { format: 'cjs', entryFileNames: 'mortise.cjs', chunkFileNames: '[name]-[hash].cjs' } },
  },
});
