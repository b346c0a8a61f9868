import { readFileSync } from 'node:fs';
import { join } from 'node:path';

export const ROOT = join(import.meta.dirname, '../..');

export const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');

const { exports, imports } = JSON.parse(read('package.json'));

/** By the name that a program imports, the source file of each of the package's entry points. */
export const ENTRY_POINTS: Record<string, string> = Object.fromEntries(
  Object.entries<string | { default: string }>(exports)
    .map(([path, target]) => [`mortise${path.slice(1)}`, typeof target === 'string' ? target : target.default])
    .filter(([, built]) => built.endsWith('.js'))
    .map(([name, built]) => [name, join(ROOT, built.replace('/dist/', '/src/').replace(/\.js$/, '.ts'))]),
);

/** The source file that an import in another leads to. */
export const sourceOf = (specifier: string, importer: string): string =>
  specifier.startsWith('#') ? join(ROOT, imports[specifier].source) : join(importer, '..', specifier);
