// The parts of the package that are bundled, so that they work in any set-up with no configuration.
import { builtinModules } from 'node:module';
import { join } from 'node:path';
import { defaultClientConditions, type InlineConfig, type LibraryOptions, type Plugin } from 'vite';

const ROOT = join(import.meta.dirname, '..');
const at = (path: string): string => join(ROOT, 'packages', path);

const externalPeers: Plugin = {
  name: 'external-peers',
  enforce: 'pre',
  resolveId: (specifier) => (/^(three|react|@react-three\/fiber)($|\/)/.test(specifier) ? false : null),
};

/**
 * Imports the solver by relative paths: a browser needs no import map for those, and there is one `InputError`.
 * The paths are measured from the entry's source, so its bundle must lie as deep in `dist` as that does in `src`.
 */
const sharedSolver: Plugin = {
  name: 'shared-solver',
  enforce: 'pre',
  async resolveId(specifier, importer) {
    const source = specifier.startsWith('#') ? await this.resolve(specifier, importer) : null;
    if (!source?.id.includes('/solver3d/src/')) return null;
    return { id: source.id.replace('/solver3d/src/', '/solver3d/dist/').replace(/\.ts$/, '.js'), external: 'relative' };
  },
};

/** Carries the worker's code as text. No bundler has to find its file, and a page of another origin may start it. */
const inlineWorker: Plugin = {
  name: 'inline-worker',
  enforce: 'pre',
  load: (id) =>
    id.endsWith('/scene/src/spawn.ts')
      ? "import Solver from './worker/solver.worker.ts?worker&inline'; export const spawnWorker = () => new Solver();"
      : null,
};

/** glTF-Transform and Draco name Node's modules in code that a browser never runs, and bundlers stop at those names. */
const withoutNode: Plugin = {
  name: 'without-node',
  enforce: 'pre',
  resolveId: (specifier) => (builtinModules.includes(specifier.replace('node:', '')) ? '\0nothing' : null),
  load: (id) => (id === '\0nothing' ? 'export default {};' : null),
  config: () => ({ define: { __filename: 'undefined', __dirname: 'undefined' } }),
  // Assets are inlined, so any base will do, and webpack and esbuild do not keep this one.
  renderChunk: (code) => code.replaceAll('import.meta.url', 'location.href'),
};

function bundle(outDir: string, lib: LibraryOptions, plugins: Plugin[] = []): InlineConfig {
  return {
    root: ROOT,
    configFile: false,
    logLevel: 'warn',
    plugins,
    resolve: { conditions: ['source', ...defaultClientConditions] },
    build: {
      lib: { formats: ['es'], ...lib },
      outDir: at(outDir),
      emptyOutDir: false,
      license: lib.name === undefined && { fileName: 'LICENSES.md' },
      reportCompressedSize: false,
      rolldownOptions: { output: { chunkFileNames: 'chunks/[name].js' } },
    },
  };
}

/** The scene's bundles are written over the compiler's own output, beside its types. */
export const BUNDLES = {
  scene: bundle(
    'scene/dist',
    { entry: { index: at('scene/src/index.ts'), 'react/index': at('scene/src/react/index.ts') } },
    [sharedSolver, inlineWorker, externalPeers],
  ),
  worker: bundle('scene/dist/worker', { entry: { index: at('scene/src/worker/index.ts') } }),
  bakerForBrowsers: bundle('baker/dist', { entry: { browser: at('baker/src/index.ts') } }, [sharedSolver, withoutNode]),
  solverScript: bundle('solver3d/dist', {
    entry: at('solver3d/src/index.ts'),
    formats: ['iife'],
    name: 'Mortise',
    fileName: () => 'mortise-solver.js',
  }),
};
