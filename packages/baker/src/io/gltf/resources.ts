// The buffers and images that a model refers to by URI.
import { BufferUtils, type GLTF, type JSONDocument } from '@gltf-transform/core';
import { InputError } from '#model';
import { type Files, findFile, type Warn } from '../files/files.ts';
import { resolvePath } from '../files/paths.ts';
import { IMAGE_EXTENSIONS } from './copier.ts';
import { COMPRESSIONS } from './decoders.ts';

type Bytes = Uint8Array<ArrayBuffer>;

/** A URI as the path that it stands for. Unlike `decodeURI`, this lets a bare `%` be. */
const unescaped = (uri: string): string =>
  uri.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => Number.parseInt(hex, 16))),
  );

/** The bytes behind a URI of the model at `path`. Exporters disagree on whether to escape one, so both are tried. */
async function readResource(files: Files, path: string, uri: string): Promise<Bytes | undefined> {
  if (uri.startsWith('data:')) return BufferUtils.createBufferFromDataURI(uri);
  for (const spelling of new Set([unescaped(uri), uri])) {
    const found = await findFile(files, resolvePath(path, spelling));
    if (found !== undefined) return (await files.read(found)) as Bytes;
  }
}

/** A buffer's bytes, all of them. One that has no URI lies in the GLB's `chunk`. */
export async function readBuffer(files: Files, path: string, buffer: GLTF.IBuffer, chunk?: Uint8Array): Promise<Bytes> {
  const { uri, byteLength } = buffer;
  const bytes = uri === undefined ? chunk : await readResource(files, path, uri);
  const name = uri === undefined || uri.startsWith('data:') ? 'its data' : `its data file "${unescaped(uri)}"`;
  if (!bytes) throw new InputError(`${path}: ${name} is missing.`);
  if (bytes.length < byteLength)
    throw new InputError(`${path}: ${name} is cut off: it has ${bytes.length} bytes of ${byteLength}.`);
  return bytes as Bytes;
}

/** The model with its buffers loaded. */
export async function withBuffers(
  files: Files,
  path: string,
  json: GLTF.IGLTF,
  chunk?: Uint8Array,
): Promise<JSONDocument> {
  const resources: JSONDocument['resources'] = {};
  for (const [index, buffer] of (json.buffers ?? []).entries()) {
    // Such a buffer only gives the size of what is decompressed.
    if (buffer.uri === undefined && COMPRESSIONS.some((name) => buffer.extensions?.[name])) continue;
    // Under a key of our own, no URI can be mistaken for another, or for a property of every object.
    const key = `__buffer${index}`;
    resources[key] = await readBuffer(files, path, buffer, chunk);
    buffer.uri = key;
  }
  return { json, resources };
}

/** A texture that offers a PNG or a JPEG beside a newer format keeps that one, which every engine reads. */
export function preferPlainImages({ textures = [] }: GLTF.IGLTF): void {
  for (const { source, extensions = {} } of textures)
    if (source !== undefined) for (const name of Object.values(IMAGE_EXTENSIONS)) delete extensions[name];
}

/** Loads a model's images. One that is missing is left empty. */
export async function loadImages(
  files: Files,
  path: string,
  { json, resources }: JSONDocument,
  warn: Warn,
): Promise<void> {
  for (const [index, image] of (json.images ?? []).entries()) {
    if (image.uri === undefined) continue;
    const bytes = await readResource(files, path, image.uri);
    if (!bytes) warn(`${path}: the texture "${unescaped(image.uri)}" is missing, so the model is shown without it.`);
    image.uri = `__image${index}`;
    resources[image.uri] = bytes ?? new Uint8Array();
  }
}
