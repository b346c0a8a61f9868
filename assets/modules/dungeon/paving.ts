// Floors are laid in a grid of four by four bays, whose lines are those of the walls.
import {
  blend,
  type Color,
  floor,
  join,
  noise,
  range,
  rectangle,
  repeat,
  type Shape,
  shade,
} from '../modelling/index.ts';
import { mottle, slab } from './masonry.ts';
import { FLOOR, HALF, INNER, PALETTE } from './style.ts';

const LINES = [-HALF, -INNER, 0, INNER, HALF];
const DEPTH = 0.04;

export interface Paving {
  /** What shows in the joints. */
  bed: Color;
  /** Fills one bay, about the origin. */
  lay: (width: number, depth: number, column: number, row: number, seed: number) => Shape;
}

const stone = (width: number, depth: number, color: Color): Shape =>
  slab(rectangle(width - 0.06, depth - 0.06), DEPTH, color);

/** Stones of several sizes, with an odd one here and there. */
export const flagstones = (color: Color, odd: Color): Paving => ({
  bed: shade(color, 0.45),
  lay(width, depth, _column, _row, seed) {
    const tone = (key: number): Color => mottle(noise(key, [3, 0, 0]) > 0.7 ? blend(color, odd, 0.55) : color, key);
    const split = noise(seed, [4, 0, 0]);
    if (Math.abs(split) < 0.6) return stone(width, depth, tone(seed));
    const [across, down] = split > 0 ? [1, 0] : [0, 1];
    return repeat(2, (half) =>
      stone(width / (1 + across), depth / (1 + down), tone(seed + half * 99)).move(
        ((half - 0.5) * across * width) / 2,
        0,
        ((half - 0.5) * down * depth) / 2,
      ),
    );
  },
});

/** Each bay holds a diamond, which looks the same in any turn. */
export const tiles = (color: Color, inlay: Color): Paving => ({
  bed: shade(color, 0.5),
  lay: (width, depth, _column, _row, seed) =>
    join(
      stone(width, depth, mottle(color, seed)),
      floor(rectangle(0.36), DEPTH + 0.015, mottle(inlay, seed)).turn(0.5),
    ),
});

export const parquet = (color: Color): Paving => ({
  bed: shade(color, 0.4),
  lay(width, depth, column, row, seed) {
    const isTurned = (column + row) % 2;
    const [length, breadth] = isTurned ? [depth, width] : [width, depth];
    return repeat(3, (plank) =>
      floor(rectangle(length - 0.05, breadth / 3 - 0.04), DEPTH / 2, mottle(color, seed * 3 + plank, 0.2)).move(
        0,
        0,
        ((plank - 1) * breadth) / 3,
      ),
    ).turn(isTurned);
  },
});

export const CORRIDOR = flagstones('#c9ab8a', PALETTE.stone);

/** Paves the bays for which `hasFloor` holds. It is asked with -1, 0 or 1 for west to east and for north to south. */
export function pave({ bed, lay }: Paving, hasFloor: (x: number, z: number) => boolean): Shape {
  const seed = range(9).reduce((sum, part) => 2 * sum + +hasFloor((part % 3) - 1, Math.floor(part / 3) - 1), 0);
  const band = (bay: number): number => Math.trunc(bay - 1.5);
  const bays = range(16).map((bay) => {
    const [column, row] = [bay % 4, bay >> 2];
    const [[west, east], [north, south]] = [LINES.slice(column), LINES.slice(row)];
    const [width, depth] = [east - west, south - north];
    return (
      hasFloor(band(column), band(row)) &&
      join(floor(rectangle(width, depth), 0, bed), lay(width, depth, column, row, seed * 16 + bay)).move(
        (west + east) / 2,
        FLOOR - DEPTH,
        (north + south) / 2,
      )
    );
  });
  return join(...bays);
}
