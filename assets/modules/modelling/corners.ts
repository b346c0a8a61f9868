// The dual grid: a module is described by what lies at its four corners, and its outline runs between unlike ones.
import { rectangle, rounded } from './outlines.ts';
import { range, type Vec2 } from './shape.ts';

/** One value for each corner of a cell, clockwise on a map. */
export type Corners<T = string> = [northWest: T, northEast: T, southEast: T, southWest: T];

export const mapCorners = <T, U>(corners: Corners<T>, change: (value: T, corner: number) => U): Corners<U> =>
  corners.map(change) as Corners<U>;

export const allCorners = <T>(value: T): Corners<T> => [value, value, value, value];

export const turnCorners = <T>(corners: Corners<T>, turns: number): Corners<T> =>
  mapCorners(corners, (_, corner) => corners[(corner + turns) & 3]);

export const mirrorCorners = <T>([nw, ne, se, sw]: Corners<T>): Corners<T> => [ne, nw, sw, se];

/** The ways in which a region can cross a cell, turns aside. It always holds the north-west corner. */
export const CROSSINGS = {
  corner: [true, false, false, false],
  side: [true, true, false, false],
  nook: [true, true, false, true],
  saddle: [true, false, true, false],
} satisfies Record<string, Corners<boolean>>;

export type Crossing = keyof typeof CROSSINGS;

/** Names the states on either side of a region's edge. */
export const fill = <T>(region: Corners<boolean>, inside: T, outside: T): Corners<T> =>
  mapCorners(region, (isInside) => (isInside ? inside : outside));

/** A region's edge and its area within one cell. The edge has the region on its right, as `sweep` wants it. */
export interface Patch {
  edge: Vec2[];
  /** The cell's own corners that close the edge into an outline: `[...edge, ...rest]`. */
  rest: Vec2[];
}

/**
 * Traces a region that holds some of a cell's corners: one patch, or two for a saddle. Its edge crosses the cell's
 * sides squarely at their middles, so neighbours always join; `reach` and `steps` round the bend between.
 */
export function trace(region: Corners<boolean>, cellWidth: number, reach = cellWidth * 0.4, steps = 3): Patch[] {
  const points = rectangle(cellWidth);
  const middle = (side: number): Vec2 => {
    const [[x0, z0], [x1, z1]] = [points[side & 3], points[(side + 1) & 3]];
    return [(x0 + x1) / 2, (z0 + z1) / 2];
  };
  const firsts = range(4).filter((corner) => region[corner] && !region[(corner + 3) & 3]);
  return firsts.map((first) => {
    const length = turnCorners(region, first).indexOf(false);
    const [from, to] = [middle(first + length - 1), middle(first + 3)];
    return {
      edge: length === 2 ? [from, to] : rounded([from, [0, 0], to], reach, steps, false),
      rest: range(length).map((step) => points[(first + step) & 3]),
    };
  });
}
