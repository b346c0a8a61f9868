// Whatever burns.
import { beam, COLORS, cylinder, join, lathe, noise, points, repeat, type Shape } from '../modelling/index.ts';
import { GLOW, PALETTE } from './style.ts';

const flame = (height: number): Shape =>
  lathe(points(0.2, 0, 0.36, 0.28, 0.17, 0.62, 0, 1), 5, GLOW.flame)
    .paint(([, y]) => (y < 0.1 ? GLOW.spark : y < 0.7 ? GLOW.flame : GLOW.lava))
    .warp(([x, y, z]) => [x + 0.08 * Math.sin(y * 6), y, z])
    .scale(height);

export const fireBowl = (): Shape => join(cylinder(0.2, 0.18, 6, COLORS.iron, 0.36), flame(0.8).move(0, 0.13, 0));

export const brazier = (): Shape =>
  join(beam([0.36, 0, 0], [0.1, 0.62, 0], 0.08, COLORS.iron).around(3), fireBowl().scale(1.35).move(0, 0.55, 0));

/** Hangs on a wall that looks south. */
export const torch = (): Shape =>
  join(
    beam([0, 0.95, 0], [0, 1.35, 0.3], 0.09, COLORS.darkWood),
    cylinder(0.08, 0.14, 5, COLORS.iron, 0.16).move(0, 1.29, 0.3),
    flame(0.6).move(0, 1.41, 0.3),
  );

export const candles = (): Shape =>
  repeat(3, (index) => {
    const height = 0.32 + 0.14 * noise(1, [index, 0, 0]);
    return join(cylinder(0.08, height, 4, PALETTE.bone), cylinder(0.07, 0.2, 3, GLOW.flame, 0).move(0, height, 0))
      .move(0.15, 0, 0)
      .turn(index * 1.4);
  });
