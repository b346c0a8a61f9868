// Plants, in metres, standing on the origin. Each seed gives another of its kind.
import { blend, COLORS, shade } from './colors.ts';
import { type Color, join, noise, repeat, type Shape } from './shape.ts';
import { blob, cylinder, lathe } from './solids.ts';

/** Dark underneath and sunlit on top, between two heights. */
const sunlit = (leaves: Shape, low: number, high: number): Shape =>
  leaves.paint(([, y], color) => blend(shade(color, 0.55), blend(color, '#f4f0a0', 0.16), (y - low) / (high - low)));

/** A broadleaf tree, 4.2 tall and 3.2 wide. */
export function tree(seed: number, color: Color = COLORS.leaf): Shape {
  const crown = join(
    blob(1.2, color, seed, 1).move(0, 3, 0),
    repeat(3, (index) =>
      blob(0.85, color, seed + index + 1)
        .move(0.8, 2.3 + 0.25 * noise(seed, [index, 0, 0]), 0)
        .turn(seed + (index * 4) / 3),
    ),
  );
  return join(cylinder(0.24, 2.2, 5, COLORS.bark, 0.13), sunlit(crown, 1.6, 3.9));
}

/** A fir, 4.4 tall and 2.4 wide. */
export function fir(seed: number, color: Color = COLORS.darkLeaf): Shape {
  const tiers = repeat(3, (tier) =>
    cylinder(1.2 - 0.28 * tier, 1.8, 7, color, 0)
      .turn(tier * 0.3)
      .move(0, 0.7 + 0.95 * tier, 0),
  );
  return join(cylinder(0.17, 0.9, 5, COLORS.bark), sunlit(tiers.roughen(seed, 0.07), 0, 4.4));
}

/** A cypress, 5 tall and 1.3 wide. */
export function cypress(seed: number, color: Color = COLORS.darkLeaf): Shape {
  const radii = [0.3, 0.62, 0.6, 0.38, 0];
  const crown = lathe(
    radii.map((radius, level) => [radius, 0.4 + 4.6 * (level / 4) ** 1.25]),
    6,
    color,
  );
  return join(cylinder(0.12, 0.6, 5, COLORS.bark), sunlit(crown.roughen(seed, 0.07), 0, 5));
}

/** A bush, 0.8 tall and 1 wide. */
export const bush = (seed: number, color: Color = COLORS.leaf): Shape =>
  sunlit(blob(0.5, color, seed).move(0, 0.33, 0), 0, 0.8);
