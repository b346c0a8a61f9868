import { BufferUtils, type Document, GLB_BUFFER, type GLTF, type JSONDocument } from '@gltf-transform/core';
import { InputError } from '#model';
import { type Files, findFile } from '../kit/files.ts';
import { isRecord, parseJson } from '../kit/json.ts';
import { checkBytes } from '../kit/limits.ts';
import { resolvePath } from '../kit/paths.ts';
import { checkData, checkNodes } from './check-gltf.ts';
import { COMPRESSIONS, loadDecoders } from './decoders.ts';
import { glbVersion, splitGlb } from './glb.ts';
import { createIO, isKnownExtension } from './io.ts';
import { normalise } from './normalise.ts';

type Bytes = Uint8Array<ArrayBuffer>;
export type Warn = (message: string) => void;

/** The bytes behind a URI of the model at `path`. Exporters disagree on whether to escape one, so both are tried. */
export async function readResource(files: Files, path: string, uri: string): Promise<Uint8Array | undefined> {
  const unescaped = uri.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split('%'), (hex) => Number.parseInt(hex, 16))),
  );
  for (const spelling of new Set([unescaped, uri])) {
    const found = await findFile(files, resolvePath(path, spelling));
    if (found !== undefined) return files.read(found);
  }
}

async function loadResources(files: Files, path: string, { json, resources }: JSONDocument, warn: Warn): Promise<void> {
  const load = async (holder: { uri?: string }, key: string): Promise<Uint8Array | undefined> => {
    const { uri = '' } = holder;
    const bytes = uri.startsWith('data:')
      ? BufferUtils.createBufferFromDataURI(uri)
      : await readResource(files, path, uri);
    // Under a key of our own, no URI can be mistaken for another or for a property of every object.
    holder.uri = key;
    resources[key] = (bytes ?? new Uint8Array()) as Bytes;
    return bytes;
  };
  for (const [index, buffer] of (json.buffers ?? []).entries()) {
    const { uri, byteLength, extensions = {} } = buffer;
    if (uri === undefined && COMPRESSIONS.some((name) => name in extensions)) continue;
    const bytes = uri === undefined ? resources[GLB_BUFFER] : await load(buffer, `__buffer${index}`);
    const name = uri === undefined || uri.startsWith('data:') ? 'its data' : `its data file "${uri}"`;
    if (!bytes) throw new InputError(`${path}: ${name} is missing.`);
    if (bytes.length < byteLength)
      throw new InputError(`${path}: ${name} is cut off: it has ${bytes.length} bytes of ${byteLength}.`);
  }
  for (const [index, image] of (json.images ?? []).entries()) {
    const { uri } = image;
    if (uri !== undefined && !(await load(image, `__image${index}`)))
      warn(`${path}: the texture "${uri}" is missing, so the model is shown without it.`);
  }
}

async function decode(files: Files, path: string, bytes: Uint8Array, warn: Warn): Promise<Document> {
  const container = glbVersion(bytes);
  const opening = new TextDecoder().decode(bytes.subarray(0, 64));
  if (opening.startsWith('version https://git-lfs'))
    throw new InputError(`${path}: this is only a Git LFS pointer to the model. Fetch it with "git lfs pull".`);
  if (container === undefined && !/^\s*\{/.test(opening))
    throw new InputError(`${path}: this is not a glTF file${bytes.length === 0 ? '; it is empty' : ''}.`);
  const chunks = container === undefined || container === 1 ? { json: bytes } : splitGlb(bytes, path);
  const json = (
    container === 1 ? { asset: { version: '1.0' } } : parseJson(chunks.json, path, { foreign: true })
  ) as GLTF.IGLTF;
  if (!isRecord(json) || !(json.asset || json.meshes)) throw new InputError(`${path}: this is not a glTF file.`);
  const version = Number.parseFloat(json.asset?.version ?? '1');
  if (version >= 3)
    throw new InputError(`${path}: this is glTF ${json.asset.version}, which is newer than this release reads.`);
  if (version < 2) {
    if (!files.upgrade)
      throw new InputError(
        `${path}: this is glTF 1.0, which only the command line reads. Convert it with gltf-pipeline, or export it as glTF 2.0.`,
      );
    return decode({ ...files, upgrade: undefined }, path, await files.upgrade(files, path, warn), warn);
  }
  json.asset.version = '2.0';
  const unknown = (json.extensionsUsed ?? []).filter((name) => !isKnownExtension(name));
  const needed = json.extensionsRequired?.find((name) => !isKnownExtension(name));
  if (needed) throw new InputError(`${path}: it needs the glTF extension ${needed}, which Mortise cannot read.`);
  if (unknown.length > 0) warn(`${path}: Mortise does not know ${unknown.join(' or ')}, so exports leave that out.`);
  checkNodes(json, path);
  checkData(json, path);
  const source: JSONDocument = { json, resources: chunks.binary ? { [GLB_BUFFER]: chunks.binary as Bytes } : {} };
  await loadResources(files, path, source, warn);
  const io = createIO().registerDependencies(await loadDecoders(json.extensionsUsed ?? []));
  const document = await io.readJSON(source);
  document.getRoot().getAsset().generator = json.asset.generator;
  return normalise(document, path, warn);
}

/** Reads a `.glb` or `.gltf` with all that it refers to, and decodes it. */
export async function readGltf(files: Files, path: string, warn: Warn): Promise<Document> {
  const bytes = await files.read(path);
  checkBytes(`${path}: the file`, bytes.length);
  try {
    return await decode(files, path, bytes, warn);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(`${path}: the file is damaged, and cannot be read as glTF (${(error as Error).message}).`);
  }
}
