// What a game ships: the size of each function of `mortise/solver3d` alone, tree-shaken, minified and gzipped.
import { gzipSync } from 'node:zlib';
import { build, type Plugin, type Rolldown } from 'vite';

const ENTRY = 'entry';
const SOLVER = new URL('../packages/solver3d/dist/index.js', import.meta.url).pathname;

async function kilobytes(exported: string): Promise<number> {
  const entry: Plugin = {
    name: ENTRY,
    resolveId: (id) => (id === ENTRY ? id : undefined),
    load: (id) => (id === ENTRY ? `export ${exported} from ${JSON.stringify(SOLVER)};` : undefined),
  };
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    plugins: [entry],
    build: { write: false, rolldownOptions: { input: ENTRY, preserveEntrySignatures: 'strict' } },
  })) as Rolldown.RolldownOutput;
  return Math.round(gzipSync(output[0].code, { level: 9 }).length / 100) / 10;
}

console.table({
  solve: { kB: await kilobytes('{ solve }') },
  generate: { kB: await kilobytes('{ generate }') },
  everything: { kB: await kilobytes('*') },
});
