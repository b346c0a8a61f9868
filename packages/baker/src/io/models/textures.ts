import type { Files, Warn } from '../files/files.ts';
import { fileNameOf } from '../files/paths.ts';
import { checkPixels } from '../image/limits.ts';
import { writePng } from '../image/png.ts';
import { ownBuffer } from './loading.ts';
import { findReferenced } from './references.ts';
import { TGALoader } from './three.ts';

export interface Image {
  name: string;
  bytes: Uint8Array;
}

/** What an MTL may put before a texture's path, such as `-clamp on`. */
const MTL_OPTIONS = /^(-\w+( +(on|off|[-\d.]+))* +)+/;
/** Models often name the artist's `.psd` or `.tif`, and come with one of these instead. */
const STAND_INS = ['.png', '.jpg', '.jpeg', '.tga'];
const TGA_SIZE_AT = 12;

function pngOfTga(bytes: Uint8Array, name: string): Uint8Array {
  const buffer = ownBuffer(bytes);
  const [width, height] = new Uint16Array(buffer, TGA_SIZE_AT, 2);
  checkPixels(name, [width, height]);
  const { data } = new TGALoader().parse(buffer) as unknown as { data: Uint8Array<ArrayBuffer> };
  return writePng({ width, height, pixels: new Uint32Array(data.buffer) });
}

/** An image within an FBX, which the loader gives as the address of some memory. */
async function embeddedImage(address: string): Promise<Image> {
  const blob = await (await fetch(address)).blob();
  URL.revokeObjectURL(address);
  const bytes = new Uint8Array(await blob.arrayBuffer());
  return { name: '', bytes: blob.type === 'image/tga' ? pngOfTga(bytes, 'A texture') : bytes };
}

/** The image that a texture of the model at `path` asks for. */
export async function readTextureImage(
  files: Files,
  path: string,
  reference: string,
  warn: Warn,
): Promise<Image | undefined> {
  if (/^(blob|data):/.test(reference)) return embeddedImage(reference);
  const named = reference.replace(MTL_OPTIONS, '');
  const standIns = STAND_INS.map((ending) => named.replace(/\.\w+$/, ending));
  for (const spelling of STAND_INS.some((ending) => named.toLowerCase().endsWith(ending))
    ? [named, ...standIns]
    : [...standIns, named]) {
    const found = await findReferenced(files, path, spelling);
    if (found === undefined) continue;
    const bytes = await files.read(found);
    return { name: fileNameOf(found), bytes: /\.tga$/i.test(found) ? pngOfTga(bytes, found) : bytes };
  }
  warn(`${path}: the texture "${named}" is missing, so the model is shown without it.`);
}
