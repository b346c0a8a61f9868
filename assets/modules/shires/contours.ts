// A hexagon as fine triangles, cut along the lines where a measure takes a value, so that colours have crisp edges.
import { range, type Vec2 } from '../modelling/index.ts';
import { CORNERS } from './style.ts';

/** What is known of a point of the ground. */
export interface Spot {
  x: number;
  z: number;
  /** From 0 on the lower of the cell's levels to 1 on the upper. */
  rise: number;
  /** The distance to the middle of each. */
  road: number;
  river: number;
}

const MEASURES = ['x', 'z', 'rise', 'road', 'river'] as const;

export function average(spots: Spot[], weights = spots.map(() => 1 / spots.length)): Spot {
  const entries = MEASURES.map((key) => [key, spots.reduce((sum, spot, index) => sum + spot[key] * weights[index], 0)]);
  return Object.fromEntries(entries);
}

/** Clockwise triangles, `count` to each side of the hexagon. */
export function subdivide(count: number): Vec2[][] {
  return CORNERS.flatMap(([x0, z0], corner) => {
    const [x1, z1] = CORNERS[(corner + 1) % CORNERS.length];
    const at = (a: number, b: number): Vec2 => [(a * x0 + b * x1) / count, (a * z0 + b * z1) / count];
    return range(count).flatMap((a) =>
      range(count - a).flatMap((b) => [
        [at(a, b), at(a + 1, b), at(a, b + 1)],
        ...(a + b < count - 1 ? [[at(a + 1, b), at(a + 1, b + 1), at(a, b + 1)]] : []),
      ]),
    );
  });
}

/** Cuts a convex polygon in two where a measure crosses a value. */
export function cut(polygon: Spot[], measure: keyof Spot, value: number): Spot[][] {
  const [below, above]: Spot[][] = [[], []];
  polygon.forEach((spot, index) => {
    const next = polygon[(index + 1) % polygon.length];
    const isBelow = spot[measure] < value;
    (isBelow ? below : above).push(spot);
    if (isBelow === next[measure] < value) return;
    const part = (value - spot[measure]) / (next[measure] - spot[measure]);
    const crossing = average([spot, next], [1 - part, part]);
    below.push(crossing);
    above.push(crossing);
  });
  return [below, above].filter((part) => part.length > 0);
}

/** How far a point lies inside each side, as a part of the centre's distance. */
export const insetsOf = ([x, z]: Vec2): number[] =>
  CORNERS.map(([x0, z0], corner) => {
    const [x1, z1] = CORNERS[(corner + 1) % CORNERS.length];
    const [middleX, middleZ] = [(x0 + x1) / 2, (z0 + z1) / 2];
    return 1 - (x * middleX + z * middleZ) / (middleX ** 2 + middleZ ** 2);
  });

/** Blends values at the corners by Wachspress's coordinates. Along a side, only its own two corners count. */
export function blendCorners(values: number[], point: Vec2): number {
  const insets = insetsOf(point);
  const weights = values.map((_, corner) =>
    insets.reduce(
      (product, inset, side) => (side === corner || (side + 1) % values.length === corner ? product : product * inset),
      1,
    ),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return weights.reduce((sum, weight, corner) => sum + weight * values[corner], 0) / total;
}
