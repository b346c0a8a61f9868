import { InputError } from '../errors.ts';
import { list, type Reader, text } from './readers.ts';

// A recipe holds an image as rows of text from north to south, with a hexadecimal digit for each pixel: 0 is black and
// f is white. So it stays plain data that fits a link, and a small one can be typed, with . and # for black and white.

/** The brightness of white. */
export const WHITE = 15;

/** A larger picture is scaled down to this many pixels a side as it is read, so that a link can still carry it. */
const MOST_SIDE = 128;

export const readRows: Reader<string[]> = (value, path) => {
  const rows = list(text)(value, path).map((row) => row.trim().toLowerCase());
  const flawed = rows.findIndex((row) => row.length !== rows[0].length || !/^[\da-f.#]+$/.test(row));
  if (rows.length === 0 || flawed >= 0)
    throw new InputError(
      `${path} must be rows of equal length, made of the digits 0 to f or of . and #${flawed < 0 ? '' : `, but row ${flawed + 1} is not`}.`,
    );
  return rows;
};

/** From 0 to `WHITE`. */
const levelOf = (digit: string): number => (digit === '#' ? WHITE : Number.parseInt(digit, 16) || 0);

/** The brightness, from 0 to 1, at a point whose coordinates run from 0 to 1. It blends the four nearest pixels. */
export function brightnessAt(rows: string[], east: number, south: number): number {
  const blend = (across: number, count: number, valueAt: (index: number) => number): number => {
    const at = Math.max(0, Math.min(count - 1, across * count - 0.5));
    const before = valueAt(Math.floor(at));
    return before + (valueAt(Math.ceil(at)) - before) * (at % 1);
  };
  return (
    blend(south, rows.length, (row) => blend(east, rows[row].length, (pixel) => levelOf(rows[row][pixel]))) / WHITE
  );
}

export const levelsOfRows = (rows: string[]): number[][] => rows.map((row) => [...row].map(levelOf));

/** The rows of a picture with four bytes a pixel. What is clear counts as black. */
export function rowsOfPixels({
  width,
  height,
  data,
}: {
  width: number;
  height: number;
  data: ArrayLike<number>;
}): string[] {
  const digitAt = (at: number): string =>
    Math.round((((data[at] + data[at + 1] + data[at + 2]) / 3) * data[at + 3] * WHITE) / 255 ** 2).toString(16);
  const scale = Math.min(1, MOST_SIDE / Math.max(width, height));
  const samplesOf = (side: number): number[] => {
    const length = Math.max(1, Math.round(side * scale));
    return Array.from({ length }, (_, index) => Math.floor(((index + 0.5) * side) / length));
  };
  return samplesOf(height).map((z) =>
    samplesOf(width)
      .map((x) => digitAt(4 * (z * width + x)))
      .join(''),
  );
}
