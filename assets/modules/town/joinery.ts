// Windows, doors and all else that hangs on a wall. Each is modelled on a wall at z = 0 that looks south.
import {
  along,
  arch,
  blend,
  blob,
  box,
  COLORS,
  type Color,
  circle,
  hull,
  join,
  lathe,
  loft,
  panel,
  points,
  range,
  rectangle,
  repeat,
  ring,
  type Shape,
  shade,
  sweep,
  type Vec2,
} from '../modelling/index.ts';
import { PALETTE } from './style.ts';

/** An upright figure that stands out from the wall. It has no back. */
export function relief(figure: Vec2[], depth: number, color: Color): Shape {
  const sides = loft([ring(figure, -depth), ring(figure, 0)], color).pitch(-1);
  return join(sides, panel(figure, color).move(0, 0, depth));
}

/** A rectangle that stands on y = 0. */
export const oblong = (width: number, height: number): Vec2[] =>
  rectangle(width, height).map(([x, y]) => [x, y + height / 2]);

const glass = (figure: Vec2[], height: number): Shape =>
  panel(figure, PALETTE.glass).paint(([, y]) => blend('#6f9fbd', PALETTE.glass, 0.35 + y / height));

/** A window with four panes. Its sill is at y = 0. */
export const casement = (width = 0.84, height = 1.25): Shape =>
  join(
    relief(oblong(width, height), 0.06, PALETTE.trim),
    glass(oblong(width - 0.2, height - 0.2), height).move(0, 0.1, 0.07),
    panel(oblong(0.06, height - 0.2), PALETTE.trim).move(0, 0.1, 0.08),
    panel(oblong(width - 0.2, 0.06), PALETTE.trim).move(0, height * 0.58, 0.08),
  );

export const arched = (width = 0.84, height = 1.45, trim: Color = PALETTE.trim): Shape =>
  join(
    relief(arch(width, height, 4), 0.06, trim),
    glass(arch(width - 0.2, height - 0.2, 4), height).move(0, 0.1, 0.07),
    panel(oblong(0.06, height - 0.2), trim).move(0, 0.1, 0.08),
  );

export const roundel = (radius: number): Shape =>
  join(relief(circle(radius, 8), 0.05, PALETTE.trim), panel(circle(radius * 0.7, 8), PALETTE.glass).move(0, 0, 0.06));

export const shuttered = (color: Color): Shape =>
  join(casement(0.76), panel(oblong(0.32, 1.19), color).move(0.55, 0.03, 0.04).paired());

const tuft = (color: Color): Shape => lathe(points(0, -0.12, 0.21, 0.02, 0, 0.2), 4, color);

/** Hangs under a window. */
export const flowers = (color: Color): Shape =>
  join(
    relief(oblong(0.9, 0.2), 0.26, COLORS.darkWood).move(0, -0.2, 0),
    along(0.9, 3, (index) =>
      tuft(index === 1 ? COLORS.leaf : color)
        .turn(index * 0.4)
        .move(0, 0.05, 0.16),
    ),
  );

export const door = (color: Color, width = 1.2, height = 2.15): Shape =>
  join(
    relief(arch(width, height), 0.1, PALETTE.trim),
    panel(arch(width - 0.28, height - 0.14), color).move(0, 0, 0.11),
    panel(oblong(0.04, height - 0.14), shade(color, 0.5)).move(0, 0, 0.12),
    relief(oblong(width + 0.2, 0.12), 0.32, PALETTE.masonry),
  );

/** Climbs from y = 0 to about 2.6. */
export const creeper = (color: Color): Shape =>
  repeat(5, (index) =>
    blob(0.5 - 0.05 * index, shade(color, 0.75 + 0.12 * index), index)
      .scale(1, 1, 0.4)
      .move(0.2 * (index % 2), 0.45 + 0.48 * index, 0.08),
  );

/** A line of washing that hangs from y = 0. */
export function washing(width: number): Shape {
  const colors = [PALETTE.trim, PALETTE.red, PALETTE.trim, PALETTE.blue];
  const clothes = along(width - 0.2, 4, (index) =>
    panel(rectangle(0.42, 0.6), colors[index])
      .move(0, -0.3, 0)
      .scale(1, index % 2 ? 0.7 : 1, 1),
  );
  const bracket = box(0.04, 0.04, 0.32, COLORS.iron)
    .move(width / 2, 0, 0.16)
    .paired();
  return join(bracket, join(clothes, clothes.flip(), box(width, 0.03, 0.03, COLORS.iron)).move(0, 0, 0.28));
}

/** A striped canopy that falls from y = 0. */
export function awning(width: number, color: Color, reach = 0.8): Shape {
  const stripes = 2 * Math.round(width / 0.7) + 1;
  const path = range(stripes + 1).map((step): Vec2 => [width * (0.5 - step / stripes), 0]);
  const profile: Vec2[] = [
    [reach, -0.62],
    [reach, -0.42],
    [0, 0],
  ];
  const cloth = sweep(path, profile, (_, stripe) => (stripe % 2 ? PALETTE.trim : color));
  return join(cloth, cloth.flip());
}

/** A floor at y = 0 with a railing round it. */
export function balcony(width: number, color: Color): Shape {
  const depth = 0.65;
  const bar = panel(oblong(0.06, 0.7), color);
  const bars = (length: number): Shape => along(length, Math.round(length / 0.28), () => join(bar, bar.flip()));
  const floorRings = [ring(rectangle(width - 0.4, depth - 0.3), -0.22), ring(rectangle(width, depth), -0.06)];
  return join(
    hull([...floorRings, ring(rectangle(width, depth), 0.04)], PALETTE.trim).move(0, 0, depth / 2 - 0.02),
    join(bars(width), box(width, 0.07, 0.08, color).move(0, 0.7, 0)).move(0, 0, depth - 0.07),
    join(bars(depth), box(depth - 0.11, 0.07, 0.08, color).move(0.055, 0.7, 0))
      .turn(1)
      .move(width / 2 - 0.04, 0, depth / 2)
      .paired(),
  );
}
