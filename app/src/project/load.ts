import { proxy } from 'comlink';
import type { Files } from '#baker';
import { locateKit } from '#kit';
import { baker } from './baker.ts';
import type { Loaded } from './baker.worker.ts';

/** The same files, with these added or in place of their namesakes. */
export const withFiles = (files: Files, contents: Map<string, Uint8Array>): Files => ({
  list: async () => [...new Set([...(await files.list()), ...contents.keys()])],
  read: async (path) => contents.get(path) ?? files.read(path),
});

/** The same files, with `text` as their kit file. */
export async function withKitFile(files: Files, text: string, entry?: string): Promise<Files> {
  const { kitFile } = await locateKit(files, entry);
  return withFiles(files, new Map([[kitFile, new TextEncoder().encode(text)]]));
}

/** Reads, packs and bakes a kit in the worker, which asks this thread for the files that it needs. */
export async function load(files: Files, entry?: string): Promise<Loaded> {
  const read = proxy((path: string) => files.read(path));
  return baker.load(await files.list(), read, entry);
}

/** Loads all that some files hold, whatever their kit file lists. */
export const loadPack = async (files: Files, entry?: string): Promise<Loaded> =>
  load(await withKitFile(files, '{}', entry), entry);
