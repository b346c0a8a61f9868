import { InputError } from '#model';
import { draftHome } from './drafts.ts';
import type { Home } from './home.ts';
import { requestBytes } from './request.ts';

const urls = import.meta.glob<string>('../../../assets/modules/*/kit/**/*', {
  query: '?url&no-inline',
  import: 'default',
  eager: true,
});

const bundledFiles = Object.entries(urls).map(([source, url]) => {
  const [kit, , ...path] = source.split('/').slice(5);
  return { kit, path: path.join('/'), url };
});

export const DEFAULT_KIT = 'town';

export const BUNDLED_KITS = [...new Set([DEFAULT_KIT, ...bundledFiles.map(({ kit }) => kit)])];

/** A bundled kit becomes a draft with its first edit. */
export async function bundledHome(name: string): Promise<Home> {
  const files = bundledFiles.filter(({ kit }) => kit === name);
  if (files.length === 0) throw new InputError(`No bundled kit is named "${name}".`);
  const contents = await Promise.all(files.map(async ({ path, url }) => [path, await requestBytes(url)] as const));
  return draftHome(name, name, new Map(contents));
}
