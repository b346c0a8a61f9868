// Worlds, maps and packed models are often written into a kit's own folder, and must not become modules of it.
import type { Files } from './files.ts';
import { checkModuleCount } from './limits.ts';
import { isImage } from './paths.ts';

/** What every model and picture that is written here gives as its maker. */
export const MAKER = 'Mortise';

/** A model names its maker within so many bytes of its start, and a picture of its end. */
const NEAR = 256;

const textOf = (bytes: Uint8Array): string => new TextDecoder().decode(bytes);

function isOutput(path: string, bytes: Uint8Array): boolean {
  if (isImage(path)) return textOf(bytes.subarray(-NEAR)).includes(`tEXtSoftware\0${MAKER}`);
  // A whole kit that was exported is meant to be read.
  return textOf(bytes.subarray(0, NEAR)).includes(`"generator":"${MAKER}"`) && !textOf(bytes).includes('"kit_json":');
}

/** These models or images without those that are outputs. It reads no further than to find `most` of them. */
export async function withoutOutputs(files: Files, paths: string[], most = Infinity): Promise<string[]> {
  checkModuleCount('The folder', paths.length, 'models or images');
  const kept: string[] = [];
  for (const path of paths) if (kept.length < most && !isOutput(path, await files.read(path))) kept.push(path);
  return kept;
}
