// Shapes as signed distances, in cells: negative inside. x runs right and y down, from the tile's top left corner.
import type { Random } from '#model';
import type { Side } from '../modelling/box.ts';
import type { Crossing } from '../modelling/corners.ts';

export type Point = [x: number, y: number];
export type Field = (x: number, y: number) => number;

export const CENTRE: Point = [0.5, 0.5];
export const MIDDLES: Record<Side, Point> = { north: [0.5, 0], east: [1, 0.5], south: [0.5, 1], west: [0, 0.5] };
/** Clockwise from the north-west, as `Corners` are. */
export const CORNERS: Point[] = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
];

export const nowhere: Field = () => 9;
export const everywhere: Field = () => -9;

const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const disc =
  ([cx, cy]: Point, radius: number): Field =>
  (x, y) =>
    length(x - cx, y - cy) - radius;

/** `angle` turns it clockwise, and `radius` rounds its corners. */
export function box([cx, cy]: Point, width: number, height: number, radius = 0, angle = 0): Field {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (x, y) => {
    const across = Math.abs((x - cx) * cos + (y - cy) * sin) - width / 2 + radius;
    const down = Math.abs((y - cy) * cos - (x - cx) * sin) - height / 2 + radius;
    return length(Math.max(across, 0), Math.max(down, 0)) + Math.min(Math.max(across, down), 0) - radius;
  };
}

export const line =
  ([ax, ay]: Point, [bx, by]: Point, width = 0): Field =>
  (x, y) => {
    const along = ((x - ax) * (bx - ax) + (y - ay) * (by - ay)) / ((bx - ax) ** 2 + (by - ay) ** 2);
    const part = Math.max(0, Math.min(1, along));
    return length(x - ax - part * (bx - ax), y - ay - part * (by - ay)) - width / 2;
  };

/** All that lies to the left of the way from a point at this angle. */
export function halfPlane([cx, cy]: Point, angle: number): Field {
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return (x, y) => (y - cy) * cos - (x - cx) * sin;
}

export const grow =
  (field: Field, by: number): Field =>
  (x, y) =>
    field(x, y) - by;
export const outside =
  (field: Field): Field =>
  (x, y) =>
    -field(x, y);
export const outline =
  (field: Field, width: number): Field =>
  (x, y) =>
    Math.abs(field(x, y)) - width / 2;
export const common =
  (a: Field, b: Field): Field =>
  (x, y) =>
    Math.max(a(x, y), b(x, y));
export const union =
  (...fields: Field[]): Field =>
  (x, y) =>
    fields.reduce((least, field) => Math.min(least, field(x, y)), 9);

/** A union whose inner corners are filled in. */
export const melt =
  (a: Field, b: Field, reach: number): Field =>
  (x, y) => {
    const [first, second] = [a(x, y), b(x, y)];
    return Math.min(first, second) - Math.max(0, reach - Math.abs(first - second)) ** 2 / (4 * reach);
  };

/** Parallel stripes that are as wide as the gaps between them. */
export function stripes(period: number, angle: number): Field {
  const across = halfPlane(CENTRE, angle);
  return (x, y) => Math.abs(across(x, y) - period * Math.round(across(x, y) / period)) - period / 4;
}

/** The region that holds a crossing's corners. It cuts the tile's sides squarely at their middles. */
export function region(crossing: Crossing | 'all', radius = 0.5): Field {
  const [northWest, , southEast] = CORNERS.map((corner) => box(corner, 1, 1, radius));
  const side: Field = (_, y) => y - 0.5;
  return { corner: northWest, side, nook: outside(southEast), saddle: union(northWest, southEast), all: everywhere }[
    crossing
  ];
}

/** The centre line of a way that joins some sides: a quarter circle between two that are adjacent, or else spokes. */
export function lane(sides: Side[]): Field {
  const ends = sides.map((side) => MIDDLES[side]);
  const corner = CORNERS.find((each) => ends.length === 2 && ends.every((end) => disc(each, 0.6)(...end) < 0));
  return corner ? outline(disc(corner, 0.5), 0) : union(...ends.map((end) => line(end, CENTRE)));
}

/** Returns a function that bends fields at random, all alike. It leaves them as they are at the tile's sides. */
export function bender(random: Random, strength: number): (field: Field) => Field {
  const [right, down, ...ripples] = [1, 1, 1, 1].map(() => strength * (2 * random.fraction() - 1));
  return (field) => (x, y) => {
    const hold = (16 * x * (1 - x) * y * (1 - y)) ** 2;
    return field(x + hold * (right + ripples[0] * 5 * (y - 0.5)), y + hold * (down + ripples[1] * 5 * (x - 0.5)));
  };
}
