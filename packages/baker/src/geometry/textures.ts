// Earth, rock and cloud are drawn as patches in many shades of one hue. No two sides show the same patches, yet all join.
import { alphaOf, type Picture } from '../io/image/picture.ts';
import { groupBy } from '../schema/group-by.ts';

/** Colours are sorted into bins this many levels of 256 wide. Shades in bins that touch are of one texture. */
const BIN = 12;
/** A bin with less of all pixels than this is the blend along some outline. */
const RARE = 0.0005;
/** A pixel within a patch differs from the next by less than this, of 255. In fine noise, few do. */
const CALM = 6;
const FEWEST_SHADES = 5;
/** Flat art has a colour that covers at least this much of its kind. */
const DOMINANT = 0.25;
/** How far the shades of one hue may lie from it, in the shares of red, green and blue. */
const HUE_SPREAD = 0.04;
/** So many pixels are enough to tell. */
const MOST_PIXELS = 200_000;

type Rgb = number[];

const rgbOf = (pixel: number): Rgb => [pixel & 255, (pixel >> 8) & 255, (pixel >> 16) & 255];
const binOf = (pixel: number): number =>
  rgbOf(pixel).reduce((bin, value) => 256 * bin + Math.floor(value / BIN) + 1, 0);
const distance = (a: Rgb, b: Rgb): number => Math.hypot(...a.map((value, channel) => value - b[channel]));
const hueOf = (rgb: Rgb): Rgb => rgb.map((value) => (value + 1) / (rgb[0] + rgb[1] + rgb[2] + 3));

interface Seen {
  pixel: number;
  isCalm: boolean;
}

function sample(pictures: Picture[]): Seen[] {
  const stride = Math.ceil(pictures.reduce((sum, { pixels }) => sum + pixels.length, 0) / MOST_PIXELS);
  return pictures.flatMap(({ pixels }) => {
    const seen: Seen[] = [];
    for (let at = 1; at < pixels.length; at += stride)
      if (alphaOf(pixels[at]) === 255)
        seen.push({ pixel: pixels[at], isCalm: distance(rgbOf(pixels[at]), rgbOf(pixels[at - 1])) < CALM });
    return seen;
  });
}

/** The sets of bins that touch each other. */
function chainsOf(bins: Set<number>): Set<number>[] {
  const around = [-1, 0, 1];
  const steps = around.flatMap((red) =>
    around.flatMap((green) => around.map((blue) => 256 * (256 * red + green) + blue)),
  );
  const left = new Set(bins);
  const chains: Set<number>[] = [];
  for (const first of left) {
    const chain = new Set([first]);
    for (const bin of chain) for (const step of steps) if (left.delete(bin + step)) chain.add(bin + step);
    chains.push(chain);
  }
  return chains;
}

/** The mean colour of these pixels, if they are a texture. */
function meanOfTexture(seen: Seen[]): number | undefined {
  const mean = (value: (each: Seen) => number): number =>
    seen.reduce((sum, each) => sum + value(each), 0) / seen.length;
  const colour = [0, 1, 2].map((channel) => Math.round(mean(({ pixel }) => rgbOf(pixel)[channel])));
  const isFlat = [...groupBy(seen, ({ pixel }) => pixel).values()].some(
    ({ length }) => length > DOMINANT * seen.length,
  );
  const isOneHue = mean(({ pixel }) => distance(hueOf(rgbOf(pixel)), hueOf(colour))) < HUE_SPREAD;
  const isPatchy = mean(({ isCalm }) => +isCalm) > 1 / 2;
  return isPatchy && isOneHue && !isFlat
    ? (0xff000000 | (colour[2] << 16) | (colour[1] << 8) | colour[0]) >>> 0
    : undefined;
}

/** Returns a function that gives a pixel of a texture its mean colour, and leaves any other as it is. */
export function textureLeveller(pictures: Picture[]): (pixel: number) => number {
  const seen = sample(pictures);
  const byBin = groupBy(seen, ({ pixel }) => binOf(pixel));
  const common = [...byBin].filter(([, pixels]) => pixels.length >= RARE * seen.length).map(([bin]) => bin);
  const means = new Map<number, number | undefined>();
  for (const chain of chainsOf(new Set(common)).filter(({ size }) => size >= FEWEST_SHADES)) {
    const mean = meanOfTexture([...chain].flatMap((bin) => byBin.get(bin) ?? []));
    for (const bin of chain) means.set(bin, mean);
  }
  return (pixel) => (alphaOf(pixel) === 255 ? (means.get(binOf(pixel)) ?? pixel) : pixel);
}
