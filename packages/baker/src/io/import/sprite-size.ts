import { bytesOf, type Extent, type Picture } from '../image/picture.ts';

const LEAST_SIDE = 8;

/** By column, then by row: how much its pixels differ from those of the one before, on average. */
function stepsOf(sheet: Picture): Float64Array[] {
  const { width, height } = sheet;
  const bytes = bytesOf(sheet);
  const [columns, rows] = [new Float64Array(width), new Float64Array(height)];
  for (let at = 0; at < bytes.length; at++) {
    const [x, y] = [(at >> 2) % width, Math.floor(at / 4 / width)];
    if (x > 0) columns[x] += Math.abs(bytes[at] - bytes[at - 4]) / height;
    if (y > 0) rows[y] += Math.abs(bytes[at] - bytes[at - 4 * width]) / width;
  }
  return [columns, rows];
}

/** The size of a sheet's square sprites, where the seams between them show it plainly. */
export function findSpriteSize(sheet: Picture): Extent | undefined {
  const steps = stepsOf(sheet);
  const meanStep = (side: number): number => {
    const seams = steps.flatMap((lines) => [...lines].filter((_, at) => at > 0 && at % side === 0));
    return seams.reduce((sum, step) => sum + step, 0) / (seams.length || 1);
  };
  const sides = Array.from({ length: Math.min(sheet.width, sheet.height) + 1 }, (_, side) => side).filter(
    (side) => side >= LEAST_SIDE && sheet.width % side === 0 && sheet.height % side === 0,
  );
  // Every multiple of the true size scores as well as it does, and half of it about half as well.
  const plain = sides.filter((side) => meanStep(side) > 2 * meanStep(1));
  const best = Math.max(0, ...plain.filter((side) => 3 * side <= Math.max(sheet.width, sheet.height)).map(meanStep));
  const side = plain.find((each) => meanStep(each) > 0.7 * best);
  return side === undefined ? side : [side, side];
}
