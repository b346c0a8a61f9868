import { ShapeUtils, Vector2, Vector3 } from 'three';
import type { Vec3 } from '#model';
import { type Color, join, range, repeat, Shape, type Triangle, type Vec2 } from './shape.ts';

/** One colour, or one for each band between two rings and each segment along it. */
export type Paint = Color | ((band: number, segment: number) => Color);

/** A flat face, concave or not, seen from the side on which its points run anticlockwise. */
export function polygon(points: Vec3[], color: Color): Shape {
  const vectors = points.map((point) => new Vector3(...point));
  const normal = new Vector3();
  for (const [index, vector] of vectors.entries()) normal.add(vector.clone().cross(vectors.at(index - 1) as Vector3));
  normal.negate().normalize();
  const across = new Vector3(...(Math.abs(normal.y) > 0.9 ? [1, 0, 0] : [0, 1, 0])).cross(normal);
  const up = normal.clone().cross(across);
  // Rounded, so that the last bits of a sine never choose the diagonal.
  const flat = vectors.map((vector) => new Vector2(vector.dot(across), vector.dot(up)).multiplyScalar(1e4).round());
  const corners = ShapeUtils.triangulateShape(flat, []);
  return new Shape(corners.map((indices) => indices.map((index) => ({ at: points[index], color })) as Triangle));
}

/** An outline lifted to a height. Outlines run clockwise on a map: north-west, north-east, south-east, south-west. */
export const ring = (outline: Vec2[], y: number): Vec3[] => outline.map(([x, z]) => [x, y, z]);

/** A level face that looks up. */
export const floor = (outline: Vec2[], y: number, color: Color): Shape => polygon(ring(outline, y).reverse(), color);

/** An upright face at z = 0 that looks south, from `[x, y]` points that run anticlockwise. */
export const panel = (points: Vec2[], color: Color): Shape =>
  polygon(
    points.map(([x, y]) => [x, y, 0]),
    color,
  );

/** A skin over rings of equally many points, the lowest first. It has no caps. */
export function loft(rings: Vec3[][], paint: Paint, closed = true): Shape {
  const count = rings[0].length;
  return repeat(rings.length - 1, (band) =>
    repeat(closed ? count : count - 1, (segment) => {
      const color = typeof paint === 'string' ? paint : paint(band, segment);
      const next = (segment + 1) % count;
      const quad = [rings[band][segment], rings[band + 1][segment], rings[band + 1][next], rings[band][next]];
      const [a, b, c, d] = quad.map((at) => ({ at, color }));
      return new Shape([
        [a, b, c],
        [a, c, d],
      ]);
    }),
  );
}

/** Moves a path outward, which is to its left, with mitred corners. An open path's ends move square to it. */
export function offset(path: Vec2[], distance: number, closed = true): Vec2[] {
  const normals = range(closed ? path.length : path.length - 1).map((index) => {
    const [[x0, z0], [x1, z1]] = [path[index], path[(index + 1) % path.length]];
    return new Vector2(z1 - z0, x0 - x1).normalize();
  });
  return path.map(([x, z], index) => {
    const before = normals[index - 1] ?? normals.at(closed ? -1 : 0);
    const after = normals[index] ?? before;
    const reach = distance / (1 + before.dot(after));
    return [x + (before.x + after.x) * reach, z + (before.y + after.y) * reach];
  });
}

/** Draws a profile of `[outward, y]` points, from the bottom up, along a path: a wall, a cliff, a cornice, a roof. */
export function sweep(path: Vec2[], profile: Vec2[], paint: Paint, closed = false): Shape {
  const rings = profile.map(([outward, y]) => ring(offset(path, outward, closed), y));
  return loft(rings, paint, closed);
}

/** A skin over rings, closed at both ends. */
export function hull(rings: Vec3[][], paint: Paint, top?: Color): Shape {
  const colorOf = (band: number): Color => (typeof paint === 'string' ? paint : paint(band, 0));
  return join(
    polygon(rings[0], colorOf(0)),
    loft(rings, paint),
    polygon(rings[rings.length - 1].toReversed(), top ?? colorOf(rings.length - 2)),
  );
}
