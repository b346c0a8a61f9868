// The living rock: its cut top, its cliffs, and what grows on it.
import type { Vec3 } from '#model';
import {
  blend,
  blob,
  type Color,
  circle,
  cylinder,
  floor,
  join,
  lathe,
  loft,
  noise,
  offset,
  points,
  prism,
  range,
  repeat,
  type Shape,
  shade,
  sweep,
  type Vec2,
} from '../modelling/index.ts';
import type { Land } from './plan.ts';
import { CELL, CUT, GLOW, HALF, PALETTE, PLINTH, STOREY } from './style.ts';

/** How far the top of a cliff leans back from its edge. */
export const LEAN = 0.75;

/** Hidden in the rock, it closes a module and carries the one above. */
export const core = ({ edge, rest }: Land, height: number): Shape =>
  prism([...edge, ...rest], 0, height, PALETTE.cliff);

export const isOnFace = ([x, , z]: Vec3): boolean => Math.max(Math.abs(x), Math.abs(z)) > HALF - 0.001;

const keepInCell = (value: number): number => Math.min(HALF - 0.04, Math.max(0.04 - HALF, value));

/** Breaks a surface up, except at the cell's faces and at the heights where it has to meet another. */
function weather(shape: Shape, seed: number, amount: number, held: number[]): Shape {
  return shape.warp((at) => {
    if (isOnFace(at) || held.some((y) => Math.abs(at[1] - y) < 0.001)) return at;
    const [x, y, z] = at.map((value, axis) => value + amount * noise(seed + axis, at));
    return [keepInCell(x), y, keepInCell(z)];
  });
}

function subdivide(path: Vec2[]): Vec2[] {
  return path.flatMap(([x1, z1], index) => {
    if (index === 0) return [[x1, z1]];
    const [x0, z0] = path[index - 1];
    const count = Math.ceil(Math.hypot(x1 - x0, z1 - z0) / 1.45);
    return range(count).map(
      (step): Vec2 => [x0 + ((x1 - x0) * (step + 1)) / count, z0 + ((z1 - z0) * (step + 1)) / count],
    );
  });
}

/** A rough face along a path. */
function crag(edge: Vec2[], profile: Vec2[], seed: number, amount: number): Shape {
  const held = [profile[0][1], profile[profile.length - 1][1]];
  return weather(sweep(subdivide(edge), profile, PALETTE.cliff), seed, amount, held);
}

/** Columns of rock that stand out of a cliff, each to a height of its own. They keep within the cell. */
function buttresses(edge: Vec2[], out: number, from: number, [least, most]: Vec2, seed: number): Shape {
  const path = offset(subdivide(edge), out, false);
  return repeat(path.length - 1, (index) => {
    const [x, z] = [0, 1].map((axis) => (path[index][axis] + path[index + 1][axis]) / 2);
    const luck = (purpose: number): number => noise(seed, [index, purpose, 0]);
    const top = least + ((most - least) * (1 + luck(0))) / 2;
    const isCramped = Math.hypot(path[index][0] - x, path[index][1] - z) < 0.4;
    return (
      !isCramped &&
      lathe(points(0.8, from, 0.66, top - 0.3, 0.44, top), 5, shade(PALETTE.cliff, 1 + 0.25 * luck(1)))
        .turn(luck(2))
        .warp(([dx, y, dz]) => [keepInCell(x + dx), y > from ? y + 0.2 * dx * luck(3) : y, keepInCell(z + dz)])
    );
  });
}

/** The lower part of a cliff, from a height up to the top of its layer. It takes on `tint` at the bottom. */
export function cliffFoot(edge: Vec2[], from: number, tint: Color, seed: number): Shape {
  const profile = points(0.3, from, 0.15, (from + STOREY) / 2, 0, STOREY);
  return join(crag(edge, profile, seed, 0.12), buttresses(edge, 0.05, from, [from + 0.7, STOREY - 0.15], seed)).paint(
    ([, y], color) => blend(tint, color, (y - from) / 1.6),
  );
}

/** The upper part of a cliff, which leans back to the cut. */
export function cliffTop(edge: Vec2[], seed: number): Shape {
  const profile = points(0, PLINTH, -0.2, 1, -LEAN, CUT);
  return join(
    crag(edge, profile, seed, 0.2).paint(([, y], color) => (y > CUT - 0.01 ? PALETTE.rock : color)),
    buttresses(edge, -0.55, PLINTH, [1, CUT + 0.9], seed + 1),
  );
}

export const cutTop = (outline: Vec2[]): Shape => floor(outline, CUT, PALETTE.rock);

export const brinkOf = ({ edge, rest }: Land, seed: number): Shape =>
  join(cliffTop(edge, seed), cutTop([...offset(edge, -LEAN, false), ...rest]));

/** A level sheet over a whole cell, in uneven facets. `lift` raises its inner corners, and the rim stays put. */
export function facets(y: number, color: Color, seed: number, lift = 0): Shape {
  const rows = range(4).map((row) =>
    range(4).map((step): Vec3 => [(step * CELL) / 3 - HALF, y, (row * CELL) / 3 - HALF]),
  );
  return loft(rows, color, false).warp((at) =>
    isOnFace(at)
      ? at
      : [at[0] + 0.6 * noise(seed + 1, at), y + lift * (1 + 0.8 * noise(seed, at)), at[2] + 0.6 * noise(seed + 2, at)],
  );
}

/** A pool of lava in a rim of rock. */
export function vent(seed: number): Shape {
  const rim = sweep(circle(1.35, 8), points(0.75, 0, 0.25, 0.5, 0, 0.45, -0.25, 0.2), PALETTE.cliff, true);
  const pool = lathe(points(1.35, 0.28, 0.6, 0.3, 0, 0.32), 8, GLOW.lava);
  return join(
    rim.paint(([, y], color) => (y === 0.2 ? GLOW.ember : color)).roughen(seed, ([, y]) => (y > 0 ? 0.11 : 0)),
    pool.paint(([, y], color) => (y > 0.31 ? GLOW.spark : y > 0.29 ? GLOW.flame : color)),
  );
}

export const boulder = (radius: number, seed: number): Shape =>
  blob(radius, PALETTE.cliff, seed)
    .scale(1, 0.8, 1)
    .turn(seed * 0.37)
    .move(0, radius * 0.3, 0);

/** Things of falling size in a loose spiral. */
const cluster = (count: number, spread: number, make: (size: number, index: number) => Shape): Shape =>
  repeat(count, (index) =>
    make(1 - (0.65 * index) / count, index)
      .move(spread * Math.sqrt(index), 0, 0)
      .turn(index * 1.53),
  );

export const boulders = (radius: number, seed: number): Shape =>
  cluster(4, radius * 0.95, (size, index) => boulder(radius * size ** 2, seed + index));

export const stalagmites = (height: number, seed: number): Shape =>
  cluster(5, height * 0.27, (size, index) =>
    lathe(points(0.34, -0.1, 0.19, 0.35, 0.12, 0.75, 0.03, 1), 5, PALETTE.cliff)
      .roughen(seed + index, 0.03)
      .paint(([, y], color) => blend(PALETTE.rock, shade(color, 1.5), y))
      .scale(height * size ** 1.5),
  );

export const crystals = (height: number): Shape =>
  cluster(5, height * 0.14, (size, index) =>
    lathe(points(0.11, -0.1, 0.17, 0.72, 0, 1), 5, (band, facet) =>
      (band + facet) % 3 ? GLOW.crystal : band ? GLOW.glint : GLOW.shimmer,
    )
      .scale(height * size)
      .roll(index ? -0.38 : 0.05),
  );

export const mushrooms = (height: number, color: Color): Shape =>
  cluster(4, height * 0.62, (size) =>
    join(cylinder(0.13, 0.7, 5, PALETTE.bone, 0.09), lathe(points(0.48, 0.62, 0.38, 0.86, 0.14, 1), 6, color)).scale(
      height * size,
    ),
  );
