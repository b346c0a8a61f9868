// Dressed stone. Walls run along the x axis, with the room to their south.
import {
  along,
  blend,
  type Color,
  extrude,
  floor,
  hull,
  join,
  loft,
  noise,
  offset,
  points,
  range,
  rectangle,
  repeat,
  ring,
  rounded,
  type Shape,
  shade,
  sweep,
  type Vec2,
} from '../modelling/index.ts';
import { FLOOR, INNER, OUTER, PALETTE, PARAPET_TOP, PLINTH, WALL_LINE, WALL_TOP } from './style.ts';

const THICKNESS = OUTER - INNER;
const COPING = 0.2;

/** No two stones are quite of one colour. */
export const mottle = (color: Color, seed: number, amount = 0.14): Color =>
  shade(blend(color, PALETTE.sand, 0.06 * noise(seed, [1, 0, 0])), 1 + amount * noise(seed, [0, 0, 0]));

/** A stone that lies on y = 0, with bevelled edges and no underside. */
export function slab(outline: Vec2[], height: number, color: Color, bevel = height): Shape {
  const top = offset(outline, -bevel);
  return join(loft([ring(outline, 0), ring(top, height)], color), floor(top, height, color));
}

/** Courses of stones on a face that looks south, each course starting half a stone on. */
function ashlar(length: number, bottom: number, top: number, courses: number, seed: number): Shape {
  const rise = (top - bottom) / courses;
  const count = Math.max(1, Math.round(length / 1.15));
  return repeat(courses, (course) => {
    const inner = range(count - 1 + (course % 2)).map(
      (joint) => (joint + 1 - (course % 2) / 2 + 0.16 * noise(seed, [joint, course, 0])) / count,
    );
    const joints = [0, ...inner, 1].map((part) => (part - 0.5) * length);
    return repeat(joints.length - 1, (stone) => {
      const [from, to] = joints.slice(stone);
      const key = seed * 50 + course * 7 + stone;
      return slab(
        rectangle(to - from - 0.05, rise - 0.04),
        0.06 + 0.025 * noise(key, [2, 0, 0]),
        mottle(PALETTE.stone, key, 0.24),
        0.05,
      )
        .pitch(1)
        .move((from + to) / 2, bottom + (course + 0.5) * rise, 0);
    });
  });
}

function capstone(width: number, depth: number, color: Color): Shape {
  const outline = rectangle(width, depth);
  return hull([ring(outline, 0), ring(outline, COPING - 0.07), ring(offset(outline, -0.07), COPING)], color);
}

function coping(length: number, top: number, seed: number): Shape {
  const count = Math.max(1, Math.round(length / 1.25));
  return along(length, count, (stone) =>
    capstone(
      length / count - 0.04,
      THICKNESS + 0.16,
      mottle(blend(PALETTE.trim, PALETTE.stone, 0.5), seed * 9 + stone, 0.18),
    ).move(0, top - COPING, 0),
  );
}

/** A wall up to `top`. Only its plain heart reaches its ends, so that every wall meets every other. */
function stonework(length: number, top: number, courses: number, seed: number): Shape {
  const [half, eaves] = [THICKNESS / 2, top - COPING];
  const profile = points(half, PLINTH, half, eaves, -half, eaves, -half, PLINTH);
  return join(
    sweep(points(length / 2, 0, -length / 2, 0), profile, PALETTE.mortar),
    ashlar(length, FLOOR, eaves, courses, seed).move(0, 0, half),
    coping(length, top, seed),
  );
}

export const wall = (length: number, seed: number): Shape => stonework(length, WALL_TOP, 3, seed);

/** Where a floor ends at a drop. It is seen from both sides. */
export const parapet = (length: number, seed: number): Shape =>
  join(
    stonework(length, PARAPET_TOP, 1, seed),
    ashlar(length, PLINTH, PARAPET_TOP - COPING, 1, seed + 1)
      .move(0, 0, THICKNESS / 2)
      .turn(2),
  );

/** How far a pier stands above its walls. */
export const PIER_RISE = 0.22;

/** Stands where walls turn or change. */
export function pier(wallTop: number, bottom = PLINTH): Shape {
  const top = wallTop + PIER_RISE;
  const outline = rounded(rectangle(0.78), 0.1);
  const profile = points(0, bottom, 0, top - 0.32, 0.07, top - 0.28, 0.07, top - 0.1, -0.06, top);
  return hull(
    profile.map(([outward, y]) => ring(offset(outline, outward), y)),
    (band) => (band ? PALETTE.trim : shade(PALETTE.stone, 1.12)),
  );
}

function voussoirs(): Shape {
  const count = 7;
  const rim = (joint: number, width: number, height: number): Vec2 => {
    const angle = (Math.PI * joint) / count;
    return [width * Math.cos(angle), 1.6 + height * Math.sin(angle)];
  };
  return repeat(count, (stone) => {
    const inner = (joint: number): Vec2 => rim(joint, 1.12, 0.92);
    const outer = (joint: number): Vec2 => rim(joint, WALL_LINE + 0.1, 1.4);
    const color = shade(PALETTE.trim, stone % 2 ? 1.05 : 0.8);
    return extrude([inner(stone), outer(stone), outer(stone + 1), inner(stone + 1)], stone % 2 ? 0.68 : 0.56, color);
  });
}

/** Spans a corridor. Its jambs are stout enough to swallow any pier that stands in their place. */
export const archway = (): Shape =>
  join(
    voussoirs(),
    pier(WALL_TOP + 0.04)
      .scale(1.1, 1, 1.1)
      .move(WALL_LINE, 0, 0)
      .paired(),
  );

/** A free column, 3 tall. */
export function column(color: Color = PALETTE.trim): Shape {
  const outline = rounded(rectangle(0.66), 0.19);
  const profile = points(0.17, 0, 0.17, 0.25, 0, 0.4, -0.04, 2.5, 0.16, 2.75, 0.16, 2.92, 0.08, 3);
  return hull(
    profile.map(([outward, y]) => ring(offset(outline, outward), y)),
    (band) => (band === 2 ? color : PALETTE.trim),
  );
}
