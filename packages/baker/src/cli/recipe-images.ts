import { resolve } from 'node:path';
import { rowsOfPixels } from '#model';
import { bytesOf } from '../io/image/picture.ts';
import { readPng } from '../io/image/png.ts';
import { isRecord } from '../schema/json.ts';
import { readInput } from './disk.ts';

/** An area's `image`, with the pixels of the PNG that it names, as `"mask.png"` or under the key `file`. */
function withRows(image: unknown, folder: string): unknown {
  const { file, ...rest } = isRecord(image) ? image : { file: image };
  if (typeof file !== 'string') return image;
  const picture = readPng(readInput(resolve(folder, file)), file);
  return { ...rest, rows: rowsOfPixels({ ...picture, data: bytesOf(picture) }) };
}

/** A recipe file's data, holding the images that it names. So the world that is made from it needs no other file. */
export function withImages(data: unknown, folder: string): unknown {
  if (!isRecord(data) || !Array.isArray(data.constraints)) return data;
  const constraints = data.constraints.map((spec) =>
    isRecord(spec) && spec.image !== undefined ? { ...spec, image: withRows(spec.image, folder) } : spec,
  );
  return { ...data, constraints };
}
