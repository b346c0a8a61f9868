import type { Plugin } from 'vite';

/** How the source names a worker's script. */
const WORKER_URL = /new URL\(['"](\.[^'"]+\.worker\.[jt]s)['"], import\.meta\.url\)/;

/**
 * Builds workers as further entries of the page's own bundle. Vite gives each a bundle of its own, so the solver and the
 * baker would be downloaded again for every worker that uses them.
 */
export const sharedWorkers = (): Plugin => ({
  name: 'shared-workers',
  apply: 'build',
  enforce: 'pre',
  // Preloading works through the document, which a worker lacks.
  config: () => ({ build: { modulePreload: false } }),
  transform: {
    filter: { code: WORKER_URL },
    handler(code, importer) {
      const urlOf = (_: string, id: string): string =>
        `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id, importer })}`;
      return { code: code.replace(new RegExp(WORKER_URL, 'g'), urlOf), map: null };
    },
  },
});
