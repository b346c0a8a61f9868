import { Vector2 } from 'three';
import { range, type Vec2 } from './shape.ts';

/** Points from a flat list of their coordinates, which keeps a long profile on one line. */
export const points = (...coordinates: number[]): Vec2[] =>
  range(coordinates.length / 2).map((index) => [coordinates[2 * index], coordinates[2 * index + 1]]);

/** Centred on the origin. */
export const rectangle = (width: number, depth = width): Vec2[] => [
  [-width / 2, -depth / 2],
  [width / 2, -depth / 2],
  [width / 2, depth / 2],
  [-width / 2, depth / 2],
];

/** A regular polygon with a flat side to the east. */
export const circle = (radius: number, sides: number): Vec2[] =>
  range(sides).map((index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / sides;
    return [radius * Math.cos(angle), radius * Math.sin(angle)];
  });

/** A doorway as `[x, y]` points for `panel` and `extrude`: it stands on y = 0 and has a round head. */
export const arch = (width: number, height: number, steps = 6): Vec2[] => [
  [-width / 2, 0],
  [width / 2, 0],
  ...range(steps + 1).map((step): Vec2 => {
    const angle = (Math.PI * step) / steps;
    return [(width / 2) * Math.cos(angle), height - (width / 2) * (1 - Math.sin(angle))];
  }),
];

/** Cuts each corner `reach` back along both sides: one step chamfers it, more round it. An open path keeps its ends. */
export function rounded(path: Vec2[], reach: number, steps = 1, closed = true): Vec2[] {
  return path.flatMap((point, index) => {
    if (!closed && (index === 0 || index === path.length - 1)) return [point];
    const corner = new Vector2(...point);
    const [from, to] = [index - 1, (index + 1) % path.length].map((other) =>
      new Vector2(...(path.at(other) as Vec2)).sub(corner).setLength(reach).add(corner),
    );
    return range(steps + 1).map((step) => {
      const part = step / steps;
      return from.clone().lerp(corner, part).lerp(corner.clone().lerp(to, part), part).toArray();
    });
  });
}
