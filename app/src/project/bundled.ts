import { InputError } from '#model';
import { requestBytes } from './request.ts';

const urls = import.meta.glob<string>('../../../assets/modules/*/kit/**/*', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

const sources = Object.entries(urls).map(([source, url]) => {
  const [kit, , ...path] = source.split('/').slice(5);
  return { kit, path: path.join('/'), url };
});

export const DEFAULT_KIT = 'town';

export const BUNDLED_KITS = [...new Set([DEFAULT_KIT, ...sources.map(({ kit }) => kit)])];

/** The contents of a bundled kit's files, by path. */
export async function bundledFiles(name: string): Promise<Map<string, Uint8Array>> {
  const files = sources.filter(({ kit }) => kit === name);
  if (files.length === 0) throw new InputError(`No bundled kit is named "${name}".`);
  const contents = await Promise.all(files.map(async ({ path, url }) => [path, await requestBytes(url)] as const));
  return new Map(contents);
}
