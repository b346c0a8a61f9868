import { SIDES, type Side } from '#model';
import type { Models } from '../io/gltf/models.ts';
import { picturesOf } from '../io/gltf/quads.ts';
import { alphaOf, type Extent, type Picture, resized } from '../io/image/picture.ts';
import { type Kit, ONE_CELL, pieceName, type Source } from '../schema/kit.ts';

/** A strip is compared at this many places, each the mean of an eighth of it. */
export const SAMPLES = 15;
const CHANNELS = 4;
/** How far apart flat colours may be and still be one, of the 1.7 from black to white. */
const SHADE = 0.09;
/** The most that texture may account for, on the same scale. */
const MOST_GRAIN = 0.25;

/** The outermost pixels of one side of a cell, clockwise. Two sides meet when one is the other reversed. */
export interface Strip {
  /** Red, green, blue and alpha from 0 to 1, for each sample. */
  colours: number[];
  /** How much a pixel tends to differ from the next: 0 for flat colour, more for a texture. */
  grain: number;
}

/** A strip, and where in the kit it lies. */
export interface Edge extends Strip {
  module: string;
  face: Side;
  /** Which of the module's cells along that side, by rising cell index. */
  index: number;
}

function colourOf(pixel: number): number[] {
  const alpha = alphaOf(pixel) / 255;
  return [...[0, 8, 16].map((shift) => (alpha * ((pixel >> shift) & 255)) / 255), alpha];
}

function stripOf(pixels: Uint32Array<ArrayBuffer>): Strip {
  const colours = Array.from(pixels, colourOf);
  const steps = colours
    .slice(1)
    .map((next, at) => Math.hypot(...next.map((value, channel) => value - colours[at][channel])));
  // Each pixel is repeated, so that sixteen equal parts can be cut from any length.
  const parts = SAMPLES + 1;
  const samples = new Array<number>(SAMPLES * CHANNELS).fill(0);
  for (let sample = 0; sample < SAMPLES; sample++)
    for (let at = sample * pixels.length; at < (sample + 2) * pixels.length; at++)
      for (let channel = 0; channel < CHANNELS; channel++)
        samples[sample * CHANNELS + channel] += colours[Math.floor(at / parts)][channel] / (2 * pixels.length);
  // The few large steps are outlines, not texture.
  return { colours: samples, grain: steps.sort((a, b) => a - b)[Math.floor(steps.length * 0.6)] ?? 0 };
}

export const reversed = ({ colours, grain }: Strip): Strip => ({
  colours: colours.map((_, at) => colours[(SAMPLES - 1 - Math.floor(at / CHANNELS)) * CHANNELS + (at % CHANNELS)]),
  grain,
});

/** How unlike two strips are where they differ most. Up to 1, it is no more than their textures account for. */
export function unlikeness(a: Strip, b: Strip): number {
  let most = 0;
  for (let at = 0; at < a.colours.length; at += CHANNELS) {
    let square = 0;
    for (let channel = at; channel < at + CHANNELS; channel++) square += (a.colours[channel] - b.colours[channel]) ** 2;
    most = Math.max(most, square);
  }
  return Math.sqrt(most) / Math.hypot(SHADE, Math.min(MOST_GRAIN, a.grain + b.grain));
}

function pixelsAlong(
  { width, height, pixels }: Picture,
  face: Side,
  index: number,
  [across, down]: Extent,
): Uint32Array<ArrayBuffer> {
  const isLevel = face === 'north' || face === 'south';
  const first = isLevel
    ? index * across + (face === 'south' ? (height - 1) * width : 0)
    : index * down * width + (face === 'east' ? width - 1 : 0);
  const row = new Uint32Array(isLevel ? across : down).map((_, at) => pixels[first + at * (isLevel ? 1 : width)]);
  return face === 'north' || face === 'east' ? row : row.reverse();
}

/** The outer sides of every image module's cells; `withAlternatives`, those of their other pictures too. */
export function edgesOf({ modules, tileSize = [1, 1] }: Kit, models: Models, withAlternatives = false): Edge[] {
  const pictures = picturesOf(models);
  return Object.entries(modules).flatMap(([module, own]) => {
    const [columns, , rows] = own.size ?? ONE_CELL;
    const sources: Source[] = [own, ...((withAlternatives && own.alternatives) || [])];
    return sources.flatMap((source) => {
      const picture = pictures.get(pieceName(source) ?? '');
      if (!picture) return [];
      const whole = resized(picture, [columns * tileSize[0], rows * tileSize[1]]);
      return SIDES.flatMap((face) =>
        Array.from({ length: face === 'north' || face === 'south' ? columns : rows }, (_, index) => ({
          ...{ module, face, index },
          ...stripOf(pixelsAlong(whole, face, index, tileSize)),
        })),
      );
    });
  });
}
