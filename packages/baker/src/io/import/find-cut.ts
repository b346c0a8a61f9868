// How a sprite sheet is cut, from the gaps or the seams between its sprites.
import type { Picture } from '../image/picture.ts';
import type { Cut } from '../image/sheet.ts';

const LEAST_SIDE = 8;
/** Margins and gaps are at most this many pixels. */
const WIDEST_GAP = 8;
/** Seams differ at least this many times as much as other lines of pixels do. */
const PLAIN = 2;
/** Multiples of the true size score as well as it does, and half of it about half as well. */
const AS_WELL = 0.7;
const MULTIPLES = [2, 3, 4];

/** A sheet as lines of pixels: its columns, or its rows. */
interface Lines {
  count: number;
  length: number;
  pixel(line: number, along: number): number;
}

function linesOf({ width, height, pixels }: Picture): Lines[] {
  const within = (line: number, count: number): number => Math.max(0, Math.min(count - 1, line));
  return [
    { count: width, length: height, pixel: (x, y) => pixels[y * width + within(x, width)] },
    { count: height, length: width, pixel: (y, x) => pixels[within(y, height) * width + x] },
  ];
}

function difference(a: number, b: number): number {
  let sum = 0;
  for (let shift = 0; shift < 32; shift += 8) sum += Math.abs(((a >>> shift) & 255) - ((b >>> shift) & 255));
  return sum;
}

/** How much a pixel differs from the one in the line before. */
type Step = (lines: Lines, line: number, along: number) => number;

const anyStep: Step = ({ pixel }, line, along) => difference(pixel(line, along), pixel(line - 1, along));

/** Only a step that is sudden and lasts, as where one picture ends. The joints of paving within a sprite are neither. */
const breakStep: Step = (lines, line, along) => {
  const lasting = difference(lines.pixel(line + 2, along), lines.pixel(line - 3, along));
  const beside = Math.max(anyStep(lines, line - 1, along), anyStep(lines, line + 1, along));
  return Math.max(0, Math.min(anyStep(lines, line, along), lasting) - beside);
};

/** The side of square sprites that lie edge to edge, where this kind of step shows their seams plainly. */
function sideBySeams(sheet: Picture, step: Step): number | undefined {
  const steps = linesOf(sheet).map((lines) =>
    Array.from({ length: lines.count }, (_, line) => {
      let sum = 0;
      for (let along = 0; along < lines.length; along++) sum += step(lines, line, along);
      return sum / lines.length;
    }),
  );
  const meanStep = (side: number): number => {
    const seams = steps.flatMap((ofLines) => ofLines.filter((_, line) => line > 0 && line % side === 0));
    return seams.reduce((sum, each) => sum + each, 0) / (seams.length || 1);
  };
  const fits = (side: number): boolean => sheet.width % side === 0 && sheet.height % side === 0;
  for (let side = LEAST_SIDE; side <= Math.min(sheet.width, sheet.height); side++) {
    if (!fits(side) || meanStep(side) <= PLAIN * meanStep(1)) continue;
    // One or two seams say too little against many.
    const larger = MULTIPLES.map((times) => times * side).filter(
      (each) => fits(each) && 3 * each <= Math.max(sheet.width, sheet.height),
    );
    if (larger.every((each) => meanStep(side) > AS_WELL * meanStep(each))) return side;
  }
  return undefined;
}

/** Square sprites with gaps between them, all of one colour or clear. */
function cutByGaps(sheet: Picture): Cut | undefined {
  const colours = linesOf(sheet).map(({ count, length, pixel }) =>
    Array.from({ length: count }, (_, line) => {
      const colourAt = (along: number): number => (pixel(line, along) >>> 24 === 0 ? 0 : pixel(line, along));
      for (let along = 1; along < length; along++) if (colourAt(along) !== colourAt(0)) return undefined;
      return colourAt(0);
    }),
  );
  function fits(side: number, margin: number, spacing: number): boolean {
    const [pitch, gap] = [side + spacing, colours[0][margin + side]];
    const isGap = (line: number): boolean => line < margin || (line - margin) % pitch >= side;
    return (
      gap !== undefined &&
      colours.every((lines) => {
        // A sheet ends with its margin, or with one more gap.
        const end = (lines.length - margin + spacing) % pitch;
        const last = lines.length - end;
        const isUsed = (offset: number): boolean =>
          lines.some((colour, line) => (line - margin) % pitch === offset && colour !== gap);
        return (
          (end === margin || end === spacing) &&
          last - margin + spacing >= 2 * pitch &&
          lines.every((colour, line) => colour === gap || (line < last && !isGap(line))) &&
          isUsed(0) &&
          isUsed(side - 1)
        );
      })
    );
  }
  for (let side = LEAST_SIDE; 2 * side < Math.min(sheet.width, sheet.height); side++)
    for (let spacing = 1; spacing <= Math.min(WIDEST_GAP, side / 4); spacing++)
      for (let margin = 0; margin <= WIDEST_GAP; margin++)
        if (fits(side, margin, spacing))
          return { tileSize: [side, side], ...(margin > 0 && { tileMargin: margin }), tileSpacing: spacing };
  return undefined;
}

/** The cut of a sheet of square sprites, where it shows plainly. */
export function findCut(sheet: Picture): Cut | undefined {
  const gapped = cutByGaps(sheet);
  if (gapped) return gapped;
  // A sheet whose sprites all join has no breaks, but may have its grid drawn in.
  const side = sideBySeams(sheet, breakStep) ?? sideBySeams(sheet, anyStep);
  return side === undefined ? undefined : { tileSize: [side, side] };
}
