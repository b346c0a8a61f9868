// Bundles the command. Node then reads a few files instead of hundreds, which would be most of a short run's time, and
// installers are spared the libraries that only the command uses.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { defaultServerConditions, defineConfig, type Plugin } from 'vite';

/** gltf-pipeline requires all of Cesium, a globe renderer, for a few helpers. This gives it those alone. */
function cesiumHelpers(): Plugin {
  const ID = '\0cesium-helpers';
  const { resolve } = createRequire(import.meta.url);
  const [pipeline, engine] = ['gltf-pipeline', '@cesium/engine'].map((name) =>
    dirname(resolve(`${name}/package.json`)),
  );
  return {
    name: 'cesium-helpers',
    enforce: 'pre',
    resolveId: (id) => (id === 'cesium' ? ID : undefined),
    load(id) {
      if (id !== ID) return;
      const lib = join(pipeline, 'lib');
      const code = readdirSync(lib).map((file) => readFileSync(join(lib, file), 'utf8'));
      const names = new Set(code.join().match(/(?<=\bCesium\.)\w+/g));
      const exports = readFileSync(join(engine, 'index.js'), 'utf8').matchAll(/default as (\w+) } from .(.+\.js)/g);
      const wanted = [...exports].filter(([, name]) => names.has(name));
      return wanted
        .map(([, name, file]) => `export { default as ${name} } from ${JSON.stringify(join(engine, file))};`)
        .join('\n');
    },
  };
}

export default defineConfig({
  plugins: [cesiumHelpers()],
  resolve: { alias: { draco3d: 'draco3dgltf' } },
  // Draco finds its WebAssembly beside its own files, so it stays a package of its own.
  ssr: { noExternal: true, external: ['draco3dgltf'], resolve: { conditions: ['source', ...defaultServerConditions] } },
  build: {
    ssr: 'src/cli/launch.ts',
    outDir: 'dist/bin',
    target: 'node20',
    license: { fileName: 'LICENSES.md' },
    reportCompressedSize: false,
    rolldownOptions: {
      preserveEntrySignatures: 'allow-extension',
      output: {
        // Node 20 can cache the bytecode of scripts only, and not of modules.
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: 'mortise.cjs',
        chunkFileNames: '[name]-[hash].cjs',
        // Names are kept, for stack traces.
        minify: { mangle: false, compress: true, codegen: true },
        comments: false,
        // Each file costs time to find, so all that a usual run needs is one.
        codeSplitting: { groups: [{ name: 'common', test: /cli[\\/](main|generate)\.ts$/ }] },
      },
    },
  },
});
