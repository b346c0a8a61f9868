// The land is a height at each corner of the grid. A contour parts the corners above some height from the others.
import type { Vec3 } from '#model';
import {
  type Color,
  type Corners,
  join,
  loft,
  noise,
  type Paint,
  polygon,
  range,
  rectangle,
  ring,
  type Shape,
  turnCorners,
  type Vec2,
} from '../modelling/index.ts';
import { CELL, HALF } from './style.ts';

/** Some of a cell's corners, next to one another. */
export type Region = Corners<boolean>;

export const countOf = (region: Region): number => region.filter(Boolean).length;

export const isCrossing = (region: Region): boolean => countOf(region) % 4 > 0;

/** A contour has this many stretches. */
export const STRETCHES = 6;

/** Bends are flatter than a quarter circle, so that a diagonal coast only ripples. */
const bendRadius = (angle: number): number => HALF * (1 - 0.1 * Math.sin(2 * angle));

const firstOf = (region: Region): number => region.findIndex((holds, corner) => holds && !region[(corner + 3) & 3]);

const clockwise = ([x, z]: Vec2, turns: number): Vec2 => (turns & 3 ? clockwise([-z, x], turns - 1) : [x, z]);

/** The cell's corners, clockwise, those of the region first. */
const cornersFrom = (region: Region): Vec2[] => turnCorners(rectangle(CELL) as Corners<Vec2>, firstOf(region));

export const cornersInside = (region: Region): Vec2[] => cornersFrom(region).slice(0, countOf(region));

export const cornersOutside = (region: Region): Vec2[] => cornersFrom(region).slice(countOf(region));

/** A point `outward` of the contour, which has the region on its right and meets the cell's sides squarely. */
function contourPoint(region: Region, part: number, outward: number): Vec2 {
  const angle = (part * Math.PI) / 2;
  const [convex, concave] = [bendRadius(angle) + outward, bendRadius(angle) - outward];
  const byCount: Vec2[] = [
    [convex * Math.cos(angle) - HALF, convex * Math.sin(angle) - HALF],
    [HALF - CELL * part, outward],
    [concave * Math.cos(angle) - HALF, HALF - concave * Math.sin(angle)],
  ];
  return clockwise(byCount[countOf(region) - 1], firstOf(region));
}

/** How far inside a region a point lies; negative outside it. */
export function depthIn(region: Region, point: Vec2): number {
  if (!isCrossing(region)) return region[0] ? CELL : -CELL;
  const [x, z] = clockwise(point, -firstOf(region));
  const within = (across: number, down: number): number =>
    bendRadius(Math.atan2(down, across)) - Math.hypot(across, down);
  return [within(x + HALF, z + HALF), -z, -within(x + HALF, HALF - z)][countOf(region) - 1];
}

/** 1 where a station of one region's contour lies on that of another, falling to 0 as they part. */
export const closeness = (region: Region, other: Region, station: number): number =>
  Math.max(0, 1 - Math.abs(depthIn(other, contourPoint(region, station / STRETCHES, 0))) / 1.6);

/** From -1 to 1 at a station of a contour, but 0 at its ends, where it must meet its neighbours. */
export const wobble = (seed: number, station: number, level = 0): number =>
  station % STRETCHES ? noise(seed, [station, level, 0]) : 0;

/** Rows of points along a contour, the lowest first, from the `[outward, y]` profile at each station. */
export function rowsAlong(region: Region, profileAt: (station: number) => Vec2[]): Vec3[][] {
  const profiles = range(STRETCHES + 1).map(profileAt);
  return profiles[0].map((_, row) =>
    profiles.map((profile, station): Vec3 => {
      const [outward, y] = profile[row];
      const [x, z] = contourPoint(region, station / STRETCHES, outward);
      return [x, y, z];
    }),
  );
}

/** Hidden sides take the colour of the top where they reach it, or they would show as hairlines between cells. */
export const capped = (sides: Shape, height: number, top: Color): Shape =>
  sides.paint(([, y], color) => (y === height ? top : color));

/** The region as a closed solid with these rows for its face. The first and the last row are level. */
export function mass(region: Region, rows: Vec3[][], paint: Paint, core: Color, top = core): Shape {
  const corners = cornersInside(region);
  const [lowest, highest] = [rows[0], rows[rows.length - 1]];
  const [under, over] = [ring(corners, lowest[0][1]), ring(corners, highest[0][1])];
  const last = corners.length - 1;
  const sides = join(
    polygon([under[last], over[last], ...rows.map((row) => row[0]).reverse()], core),
    polygon([over[0], under[0], ...rows.map((row) => row[STRETCHES])], core),
    loft([under, over], core, false),
  );
  return join(
    loft(rows, paint, false),
    polygon([...lowest, ...under], core),
    polygon([...highest, ...over].reverse(), top),
    capped(sides, highest[0][1], top),
  );
}
