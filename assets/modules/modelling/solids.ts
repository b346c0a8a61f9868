import { IcosahedronGeometry, Matrix4, Quaternion, Vector3 } from 'three';
import type { Vec3 } from '#model';
import { circle, rectangle, rounded } from './outlines.ts';
import { type Color, range, Shape, type Triangle, type Vec2 } from './shape.ts';
import { hull, offset, type Paint, ring } from './surfaces.ts';

/** An outline raised from one height to another. */
export const prism = (outline: Vec2[], bottom: number, top: number, color: Color, topColor = color): Shape =>
  hull([ring(outline, bottom), ring(outline, top)], color, topColor);

/** Stands on the origin, as all the solids do. */
export const box = (width: number, height: number, depth: number, color: Color, topColor = color): Shape =>
  prism(rectangle(width, depth), 0, height, color, topColor);

/** A box with its upright and top edges chamfered. */
export function block(width: number, height: number, depth: number, chamfer: number, color: Color): Shape {
  const outline = rounded(rectangle(width, depth), chamfer * 1.2);
  return hull([ring(outline, 0), ring(outline, height - chamfer), ring(offset(outline, -chamfer), height)], color);
}

/** An upright figure of anticlockwise `[x, y]` points, given a thickness about z = 0. */
export const extrude = (points: Vec2[], depth: number, color: Color): Shape =>
  prism(points, -depth / 2, depth / 2, color).pitch(-1);

/** Spins a profile of `[radius, y]` points, from the bottom up, about the upright axis. */
export const lathe = (profile: Vec2[], sides: number, paint: Paint): Shape =>
  hull(
    profile.map(([radius, y]) => ring(circle(radius, sides), y)),
    paint,
  );

/** A cylinder, or with another radius at the top, a cone. */
export const cylinder = (radius: number, height: number, sides: number, color: Color, topRadius = radius): Shape =>
  hull([ring(circle(radius, sides), 0), ring(circle(topRadius, sides), height)], color);

/** A square bar between two points. */
export function beam(from: Vec3, to: Vec3, thickness: number, color: Color): Shape {
  const along = new Vector3(...to).sub(new Vector3(...from));
  const aim = new Quaternion().setFromUnitVectors(new Vector3(0, 1, 0), along.clone().normalize());
  return box(thickness, along.length(), thickness, color)
    .transform(new Matrix4().makeRotationFromQuaternion(aim))
    .move(...from);
}

/** A lumpy ball centred on the origin: 20 triangles, or 80 at detail 1. */
export function blob(radius: number, color: Color, seed = 0, detail = 0): Shape {
  const points = new IcosahedronGeometry(radius, detail).getAttribute('position');
  const triangles = range(points.count / 3).map((triangle) =>
    range(3).map((corner) => ({
      at: new Vector3().fromBufferAttribute(points, triangle * 3 + corner).toArray(),
      color,
    })),
  );
  return new Shape(triangles as Triangle[]).roughen(seed, (radius * 0.16) / (1 + detail));
}
