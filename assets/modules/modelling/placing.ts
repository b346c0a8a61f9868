import { join, repeat, type Shape, type Vec2 } from './shape.ts';

/** Spreads things evenly along a length of the x axis, about the origin. */
export const along = (length: number, count: number, make: (index: number) => Shape | false): Shape =>
  repeat(count, (index) => join(make(index)).move(length * ((index + 0.5) / count - 0.5), 0, 0));

/**
 * Dresses each stretch of an open path. What `make` returns is modelled on a wall at z = 0 that looks south, and is
 * carried to the middle of the stretch, looking outward.
 */
export const walls = (path: Vec2[], make: (length: number, index: number) => Shape | false): Shape =>
  repeat(path.length - 1, (index) => {
    const [[x0, z0], [x1, z1]] = [path[index], path[index + 1]];
    return join(make(Math.hypot(x1 - x0, z1 - z0), index))
      .turn(Math.atan2(z1 - z0, x0 - x1) / (Math.PI / 2))
      .move((x0 + x1) / 2, 0, (z0 + z1) / 2);
  });
