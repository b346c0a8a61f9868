// Builds the examples into the site, against the package's own source. The app and the command must be built first.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { build, defaultClientConditions } from 'vite';
import { ENTRY_POINTS, ROOT, read } from './sources.ts';

const COMMAND = join(ROOT, JSON.parse(read('package.json')).bin.mortise);

for (const name of ['three', 'react']) {
  const outDir = join(ROOT, 'app/dist/examples', name);
  await build({
    root: join(ROOT, 'examples', name),
    configFile: false,
    logLevel: 'error',
    base: './',
    publicDir: false,
    resolve: { alias: ENTRY_POINTS, conditions: ['source', ...defaultClientConditions] },
    worker: { format: 'es' },
    build: { outDir, emptyOutDir: true },
  });
  const { bake } = JSON.parse(read(`examples/${name}/package.json`)).scripts;
  const [, ...words] = bake.replace('public/', '').split(' ');
  execFileSync(process.execPath, [COMMAND, ...words], { cwd: outDir, stdio: 'ignore' });
}
