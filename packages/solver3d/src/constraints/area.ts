import type { Column } from '../grid/corners.ts';
import { gridOf } from '../grid/grids.ts';
import type { Box, Vec3 } from '../grid/places.ts';
import { brightnessAt, readRows } from '../model/area-image.ts';
import { noise, smooth } from '../model/noise.ts';
import { hashSeed, mix } from '../model/random.ts';
import * as readers from '../model/readers.ts';
import type { Area } from '../model/recipe.ts';
import type { Context } from './definition.ts';
import { type Fields, group, number, range, required, vector, whole } from './fields.ts';

/** Without bounds, an image is a mask of its brighter half. */
const MASK_THRESHOLD = 0.5;

const BLANK_SIDE = 32;

export const AREA_FIELDS: Fields<Area> = {
  box: group('In a box', { at: required(vector('From'), [0, 0, 0]), size: required(vector('Size', 1), [8, 8, 8]) }),
  height: range('By layer', readers.whole(0), [0, 0]),
  radius: range('By distance from the middle', readers.number(0), [0, 0.5]),
  noise: group<NonNullable<Area['noise']>>(
    'By noise',
    {
      scale: required(number('Scale', 1), 8),
      min: number('Least', 0, 1),
      max: number('Most', 0, 1),
      seed: whole('Noise seed'),
      fade: number('Fade', 0, 1),
    },
    { scale: 8, min: 0.55 },
  ),
  image: group<NonNullable<Area['image']>>('By image', {
    rows: required({ input: 'rows', label: 'Image', read: readRows }, Array(BLANK_SIDE).fill('0'.repeat(BLANK_SIDE))),
    min: number('Darkest', 0, 1),
    max: number('Brightest', 0, 1),
    layers: whole('Layers at white', 1),
  }),
};

export function describeArea({ box, height, radius, noise, image }: Area): string {
  const bounds = [
    box && `in ${box.size.join('x')} from ${box.at.join(', ')}`,
    height && (height[0] === height[1] ? `in layer ${height[0]}` : `in layers ${height.join(' to ')}`),
    radius && `at radius ${radius.join(' to ')}`,
    noise && `in noise ${noise.min ?? 0} to ${noise.max ?? 1}`,
    image && (image.layers ? 'under a height map' : 'in an image'),
  ];
  return bounds.filter(Boolean).join(', ') || 'everywhere';
}

const isBetween = (value: number, min = -Infinity, max = Infinity): boolean => value >= min && value <= max;

/** Where areas cross some columns. The noise is worked out once, however many areas are cut from it. */
export class Areas {
  /** By axis and column, how far across the map it lies, from 0 to 1. */
  private readonly across: Record<0 | 2, number[]>;
  /** By column, its distance from the middle of the map, where the middle of each side is at 1. */
  private readonly radii: number[];
  private readonly fields = new Map<string, number[]>();

  constructor(
    private readonly columns: Column[],
    private readonly context: Context,
  ) {
    const { min, max } = gridOf(context.table).bounds(context.recipe.size);
    const along = (axis: number): number[] =>
      columns.map(({ point }) => (point[axis] - min[axis]) / (max[axis] - min[axis]));
    this.across = { 0: along(0), 2: along(2) };
    this.radii = columns.map((_, column) => {
      const [east, south] = [this.outward(0, column), this.outward(2, column)];
      return Math.sqrt(east * east + south * south);
    });
  }

  /** Visits each column that crosses an area, with the lowest and highest layer where it does. */
  forEachIn(area: Area, layerCount: number, visit: (column: number, lowest: number, highest: number) => void): void {
    const { box, height = [0, Infinity], radius, image } = area;
    const lowest = Math.max(height[0], box?.at[1] ?? 0);
    const highest = Math.min(layerCount - 1, height[1], box ? box.at[1] + box.size[1] - 1 : Infinity);
    if (lowest > highest) return;
    const field = area.noise && this.noiseField(area.noise);
    const { min = -Infinity, max = Infinity } = area.noise ?? {};
    const isInBox = ({ at }: Column, { at: from, size }: Box): boolean =>
      at[0] >= from[0] && at[0] < from[0] + size[0] && at[2] >= from[2] && at[2] < from[2] + size[2];
    const { columns, radii } = this;
    for (let column = 0; column < columns.length; column++) {
      if (field && (field[column] < min || field[column] > max)) continue;
      if (radius && (radii[column] < radius[0] || radii[column] > radius[1])) continue;
      if (box && !isInBox(columns[column], box)) continue;
      const top = image ? Math.min(highest, this.topUnder(image, column)) : highest;
      if (top >= lowest) visit(column, lowest, top);
    }
  }

  /** Of an image that is stretched over the map, from 0 to 1. */
  brightness(rows: string[], column: number): number {
    return brightnessAt(rows, this.across[0][column], this.across[2][column]);
  }

  /** The highest layer of a column that an image holds; -1 if it holds none. */
  private topUnder({ rows, min, max, layers }: NonNullable<Area['image']>, column: number): number {
    const brightness = this.brightness(rows, column);
    const isMask = min === undefined && max === undefined && layers === undefined;
    if (!isBetween(brightness, isMask ? MASK_THRESHOLD : min, max)) return -1;
    return layers ? Math.round(brightness * layers) - 1 : Infinity;
  }

  /** From 0 in the middle of the map to 1 at its sides. */
  private outward(axis: 0 | 2, column: number): number {
    return Math.abs(2 * this.across[axis][column] - 1);
  }

  private noiseField({ scale, seed = 0, fade }: NonNullable<Area['noise']>): number[] {
    const { recipe, origin } = this.context;
    const key = `${[scale, seed, fade]}`;
    const noiseSeed = mix(hashSeed(recipe.seed), seed);
    const faded = (out: number): number => (fade && !origin ? smooth(Math.max(0, Math.min(1, (1 - out) / fade))) : 1);
    const field =
      this.fields.get(key) ??
      // The noise begins at the middle of the first cell.
      this.columns.map(
        ({ point: [x, , z] }, column) =>
          noise(noiseSeed, (x - 0.5) / scale, (z - 0.5) / scale) *
          faded(this.outward(0, column)) *
          faded(this.outward(2, column)),
      );
    this.fields.set(key, field);
    return field;
  }
}

/** The places of a map's bottom layer, by cell. */
export function groundPlaces({ recipe: { size }, origin = [0, 0, 0] }: Context): Vec3[] {
  return Array.from({ length: size[0] * size[2] }, (_, cell) => [
    origin[0] + (cell % size[0]),
    0,
    origin[2] + Math.floor(cell / size[0]),
  ]);
}

/** Whether an area needs no sides of a map to be measured by, as a radius and an image do. */
export const dependsOnPlaceAlone = ({ radius, image }: Area): boolean => !radius && !image;
