// Small things that any kit can use, in metres, standing on the origin.
import type { Vec3 } from '#model';
import { COLORS, shade } from './colors.ts';
import { type Color, join, repeat, type Shape, type Vec2 } from './shape.ts';
import { blob, box, cylinder, extrude, lathe } from './solids.ts';
import { floor, loft, offset, ring } from './surfaces.ts';

/** A boulder, partly sunk. */
export const rock = (radius: number, seed: number, color: Color = COLORS.stone): Shape =>
  blob(radius, color, seed)
    .scale(1, 0.75, 0.9)
    .turn(seed * 0.37)
    .move(0, radius * 0.25, 0);

export function barrel(): Shape {
  const radii = [0.27, 0.33, 0.34, 0.34, 0.33, 0.27];
  const heights = [0, 0.18, 0.26, 0.54, 0.62, 0.8];
  const profile = radii.map((radius, level): Vec2 => [radius, heights[level]]);
  return lathe(profile, 7, (band) => (band % 2 ? COLORS.iron : COLORS.wood));
}

export const crate = (size = 0.6): Shape =>
  join(
    box(size * 0.92, size * 0.98, size * 0.92, COLORS.wood),
    box(size * 0.14, size, size * 0.14, shade(COLORS.wood, 0.65))
      .move(size * 0.43, 0, size * 0.43)
      .around(4),
  );

/** A lantern, 0.55 tall. */
export const lantern = (): Shape =>
  join(cylinder(0.12, 0.34, 4, COLORS.glow, 0.2), cylinder(0.27, 0.2, 4, COLORS.iron, 0).move(0, 0.34, 0));

/** A street lamp, 2.65 tall. */
export const lamp = (): Shape =>
  join(cylinder(0.13, 0.45, 5, COLORS.iron, 0.07), cylinder(0.05, 2.1, 4, COLORS.iron), lantern().move(0, 2.1, 0));

/** Faces south. */
export const bench = (): Shape =>
  join(
    box(1.4, 0.07, 0.42, COLORS.wood).move(0, 0.38, 0),
    box(1.4, 0.26, 0.06, COLORS.wood).move(0, 0.56, -0.2),
    join(box(0.08, 0.38, 0.36, COLORS.iron), box(0.08, 0.78, 0.06, COLORS.iron).move(0, 0, -0.25))
      .move(0.55, 0, 0)
      .paired(),
  );

/** A rowing boat, 3.2 long, afloat on y = 0 with its bow to the east. */
export function boat(color: Color): Shape {
  const beams = [0.42, 0.62, 0.64, 0.44];
  const port = beams.map((half, rib): Vec2 => [-1.5 + rib * 0.8, -half]);
  const plan: Vec2[] = [...port, [1.7, 0], ...port.map(([x, z]): Vec2 => [x, -z]).reverse()];
  const rib = (inset: number, y: number): Vec3[] => ring(offset(plan, -inset), y);
  const colors = [color, COLORS.white, COLORS.white, shade(COLORS.wood, 0.8)];
  return join(
    loft([rib(0.24, -0.15), rib(0.03, 0.3), rib(0, 0.42), rib(0.09, 0.42), rib(0.22, 0.1)], (band) => colors[band]),
    floor(offset(plan, -0.22), 0.1, COLORS.darkWood),
    repeat(2, (seat) => box(0.26, 0.05, 1.06, COLORS.wood).move(seat - 0.75, 0.27, 0)),
  ).warp(([x, y, z]) => [x, y * (1 + 0.16 * Math.max(0, x) ** 2), z]);
}

/** The boat under sail, 3.9 tall. */
export function sailboat(color: Color, canvas: Color = COLORS.white): Shape {
  const sail = (foot: number, height: number): Shape =>
    extrude(
      [
        [0, 0],
        [foot, 0],
        [foot * 0.62, height * 0.5],
        [0, height],
      ],
      0.03,
      canvas,
    );
  const rig = join(cylinder(0.05, 3.9, 4, COLORS.darkWood), sail(1.7, 2.8).turn(2.2).move(0, 0.95, 0));
  return join(boat(color), join(rig, sail(1.1, 2.3).turn(0.08).move(0.08, 0.8, 0)).move(0.4, 0, 0));
}
