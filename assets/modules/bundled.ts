import { existsSync, readdirSync } from 'node:fs';
import { buildKit, type KitDesign } from './modelling/index.ts';

/** A kit's files by name. */
export type KitFiles = Record<string, Uint8Array>;

const scriptOf = (name: string): URL => new URL(`${name}/kit.ts`, import.meta.url);

/** Every folder here that has a `kit.ts`. */
export const KIT_NAMES = readdirSync(new URL('.', import.meta.url)).filter((name) => existsSync(scriptOf(name)));

export const folderOf = (name: string): URL => new URL(`${name}/kit/`, import.meta.url);

/** Runs a kit's script, whose default export is the design of a 3D kit or a function that makes the files itself. */
export async function makeKit(name: string): Promise<KitFiles> {
  const script: KitDesign | (() => Promise<KitFiles>) = (await import(scriptOf(name).href)).default;
  return typeof script === 'function' ? script() : buildKit(name, script);
}
