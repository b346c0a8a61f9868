import { type Grid, gridOf, type Side, turnPoint, type Vec3 } from '#model';
import type { Models } from '../io/gltf/models.ts';
import { picturesOf } from '../io/gltf/quads.ts';
import { alphaOf, type Extent, type Picture, resized } from '../io/image/picture.ts';
import { extentOfCells } from '../io/image/sheet.ts';
import { type Kit, ONE_CELL, pieceName, type Source } from '../schema/kit.ts';
import { partsOnFace } from '../schema/parts.ts';
import { textureLeveller } from './textures.ts';

/** A strip is compared at this many places, each the mean of an eighth of it. */
export const SAMPLES = 15;
const CHANNELS = 4;
/** How far apart flat colours may be and still be one, of the 1.7 from black to white. */
const SHADE = 0.09;
/** The most that texture may account for, on the same scale. */
const MOST_GRAIN = 0.25;

/** A line is slanted when moving a row by a pixel makes it fit the next so many times better. */
const SLANT_PLAINNESS = 4;
/** How far inside a hexagon or a triangle its sides are read, in pixels. */
const SLANTED_INSET = 1.5;

/** The outermost pixels of one side of a cell, clockwise. Two sides meet when one is the other reversed. */
export interface Strip {
  /** Red, green, blue and alpha from 0 to 1, for each sample. */
  colours: number[];
  /** Where lines cross the side at a slant: the same for the pixels that would come next. */
  beyond?: number[];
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

const stepBetween = (a: number[], b: number[]): number => Math.hypot(...a.map((value, channel) => value - b[channel]));

function samplesOf(colours: number[][]): number[] {
  // Each pixel is repeated, so that sixteen equal parts can be cut from any length.
  const parts = SAMPLES + 1;
  const samples = new Array<number>(SAMPLES * CHANNELS).fill(0);
  for (let sample = 0; sample < SAMPLES; sample++)
    for (let at = sample * colours.length; at < (sample + 2) * colours.length; at++)
      for (let channel = 0; channel < CHANNELS; channel++)
        samples[sample * CHANNELS + channel] += colours[Math.floor(at / parts)][channel] / (2 * colours.length);
  return samples;
}

/** The row that would follow two rows, if the outer one is plainly the inner one moved by a pixel. */
function continued(outer: number[][], inner: number[][]): number[][] | undefined {
  const moved = (row: number[][], by: number): number[][] => row.map((colour, at) => row[at - by] ?? colour);
  const misfit = (by: number): number =>
    moved(inner, by).reduce((sum, colour, at) => sum + stepBetween(colour, outer[at]), 0);
  const slant = [-1, 1].find((by) => misfit(by) < misfit(0) / SLANT_PLAINNESS);
  return slant === undefined ? undefined : moved(outer, slant);
}

function stripOf(rows: number[][]): Strip {
  const [outer, inner] = rows.map((row) => row.map(colourOf));
  const steps = outer.slice(1).map((next, at) => stepBetween(next, outer[at]));
  const beyond = continued(outer, inner);
  // The few large steps are outlines, not texture.
  const grain = steps.sort((a, b) => a - b)[Math.floor(steps.length * 0.6)] ?? 0;
  return { colours: samplesOf(outer), grain, ...(beyond && { beyond: samplesOf(beyond) }) };
}

const backwards = (samples: number[]): number[] =>
  samples.map((_, at) => samples[(SAMPLES - 1 - Math.floor(at / CHANNELS)) * CHANNELS + (at % CHANNELS)]);

export const reversed = ({ colours, beyond, grain }: Strip): Strip => ({
  colours: backwards(colours),
  grain,
  ...(beyond && { beyond: backwards(beyond) }),
});

function widestGap(a: number[], b: number[]): number {
  let most = 0;
  for (let at = 0; at < a.length; at += CHANNELS) {
    let square = 0;
    for (let channel = at; channel < at + CHANNELS; channel++) square += (a[channel] - b[channel]) ** 2;
    most = Math.max(most, square);
  }
  return Math.sqrt(most);
}

/** How unlike two strips are where they differ most. Up to 1, it is no more than their textures account for. */
export function unlikeness(a: Strip, b: Strip): number {
  let gap = widestGap(a.colours, b.colours);
  if (a.beyond) gap = Math.min(gap, widestGap(a.beyond, b.colours));
  if (b.beyond) gap = Math.min(gap, widestGap(a.colours, b.beyond));
  if (a.beyond && b.beyond) gap = Math.min(gap, widestGap(a.beyond, b.beyond));
  return gap / Math.hypot(SHADE, Math.min(MOST_GRAIN, a.grain + b.grain));
}

/** The two outermost rows of pixels along one side of one cell, clockwise. The picture covers all the module's cells. */
function rowsAlong(grid: Grid, { width, height, pixels }: Picture, size: Vec3, part: Vec3, side: Side): number[][] {
  const { min, max } = grid.bounds(size);
  const [across, down] = [width / (max[0] - min[0]), height / (max[2] - min[2])];
  const toSide = Math.hypot(...grid.faceCentre(side));
  const isSquare = grid.sides.every((each) => grid.normal(each).filter(Boolean).length === 1);
  const endsAt = (inset: number): Extent[] =>
    grid.cornersOf(side).map((corner) => {
      const [x, z] = grid.outline[corner];
      const point = grid.pointIn(part, [x * (1 - inset / across / toSide), 0, z * (1 - inset / down / toSide)]);
      return [(point[0] - min[0]) * across, (point[2] - min[2]) * down];
    });
  // A slanted outline is a staircase of half-clear pixels.
  const inset = isSquare ? 0.5 : SLANTED_INSET;
  const [[startX, startY], [endX, endY]] = endsAt(inset);
  const steps = Math.round(Math.hypot(endX - startX, endY - startY));
  const [outX, , outY] = turnPoint(grid.normal(side), grid.angleAt(part));
  const clamp = (value: number, count: number): number => Math.max(0, Math.min(count - 1, Math.floor(value)));
  return [0, 1].map((depth) =>
    Array.from({ length: steps + 1 }, (_, step) => {
      const along = step / (steps || 1);
      const [x, y] = [startX + along * (endX - startX) - depth * outX, startY + along * (endY - startY) - depth * outY];
      return pixels[clamp(y, height) * width + clamp(x, width)];
    }),
  );
}

/** The outer sides of every image module's cells; `withAlternatives`, those of their other pictures too. */
export function edgesOf(kit: Kit, models: Models, withAlternatives = false): Edge[] {
  const { modules, tileSize = [1, 1] } = kit;
  const [grid, pictures] = [gridOf(kit), picturesOf(models)];
  const level = textureLeveller([...pictures.values()]);
  return Object.entries(modules).flatMap(([module, own]) => {
    const { size = ONE_CELL } = own;
    const sources: Source[] = [own, ...((withAlternatives && own.alternatives) || [])];
    return sources.flatMap((source) => {
      const picture = pictures.get(pieceName(source) ?? '');
      if (!picture) return [];
      const whole = resized(picture, extentOfCells(grid, size, tileSize));
      return grid.sides.flatMap((face) =>
        partsOnFace(grid, size, face).map((part, index) => ({
          ...{ module, face, index },
          ...stripOf(rowsAlong(grid, whole, size, part, face).map((row) => row.map(level))),
        })),
      );
    });
  });
}
