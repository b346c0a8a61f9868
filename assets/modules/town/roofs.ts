import type { Vec3 } from '#model';
import {
  beam,
  block,
  box,
  bush,
  type Color,
  cylinder,
  extrude,
  floor,
  join,
  offset,
  points,
  range,
  repeat,
  ring,
  type Shape,
  shade,
  sweep,
  type Vec2,
} from '../modelling/index.ts';
import { casement, roundel } from './joinery.ts';
import { BACK, chamfered, course, FRONT, isDetached, type Plan, RIDGE, SPAN } from './plans.ts';
import { parasol } from './squares.ts';
import { type Livery, PALETTE } from './style.ts';

const OVERHANG = 0.3;
const EAVES = 0.3;
const RISE = 2;

/**
 * Courses of tiles from eaves at y = 0 to a capped ridge `span` inside the path. The path's corners become hips where
 * it turns right, and valleys where it turns left.
 */
function tiling(path: Vec2[], span: number, rise: number, color: Color, closed = false): Shape {
  const courses = Math.max(2, Math.round(Math.hypot(span, rise) / 0.62));
  // The slope is a little hollow, so that the eaves flare.
  const at = (part: number, lift: number): Vec2 => [
    OVERHANG - (span + OVERHANG - 0.1) * part,
    rise * (0.75 * part + 0.25 * part ** 2) + lift,
  ];
  const profile = range(courses).flatMap((row) => [at(row / courses, 0), at(row / courses, 0.08)]);
  const tones = [0.62, 0.94, 0.62, 1.06];
  const slopes = sweep(
    path,
    [[0, 0], ...profile, at(1, 0), at(1, 0.1), [-span, rise + 0.15]],
    (band) => (band ? shade(color, band > 2 * courses ? 1.35 : tones[(band - 1) % 4]) : PALETTE.trim),
    closed,
  );
  const [eaves, middle, ridge] = [0.03, 0.5, 1].map((part) => {
    const [outward, y] = at(part, 0.06);
    return ring(offset(path, outward, closed), y);
  });
  const hips = repeat(path.length, (corner) => {
    const [before, here, after] = [corner - 1, corner, (corner + 1) % path.length].map(
      (index) => path.at(index) as Vec2,
    );
    const turnsRight = (here[0] - before[0]) * (after[1] - here[1]) > (here[1] - before[1]) * (after[0] - here[0]);
    const isEnd = !closed && (corner === 0 || corner === path.length - 1);
    const roll = (from: Vec3[], to: Vec3[]): Shape => beam(from[corner], to[corner], 0.17, shade(color, 1.35));
    return turnsRight && !isEnd && join(roll(eaves, middle), roll(middle, ridge));
  });
  return join(slopes, hips);
}

/** A roof with its eaves at y = 0 and a gable at each end of its ridge, which runs north to south. */
export function gabled(
  span: number,
  length: number,
  rise: number,
  { plaster, tiles }: Pick<Livery, 'plaster' | 'tiles'>,
  wall = 0,
): Shape {
  const end = length / 2 + 0.2;
  const slope = range(5).map((step): Vec2 => {
    const part = step / 4;
    return [(span + OVERHANG) * (1 - part), rise * (0.75 * part + 0.25 * part ** 2)];
  });
  const lifted = (lift: number): Vec2[] => slope.map(([x, y]) => [x, y + lift]);
  const verge = extrude([...lifted(0.17), ...lifted(-0.1).reverse()], 0.24, shade(tiles, 1.3)).move(0, 0, end - 0.08);
  const gable = extrude([[0, -wall], [span, -wall], [span, 0.1], ...lifted(-0.05).slice(1)], length, plaster);
  const path: Vec2[] = [
    [span, -end],
    [span, end],
  ];
  return join(tiling(path, span, rise, tiles), gable, verge, verge.scale(1, 1, -1)).paired();
}

/** The top of the walls, and a cornice under the eaves. */
const cornice = (plan: Plan, { plaster }: Livery): Shape =>
  join(course(plan, points(0, 0, 0, EAVES), plaster), course(plan, points(0, 0.06, 0.16, EAVES), PALETTE.trim));

const hipped = (plan: Plan, { tiles }: Livery, rise = RISE): Shape =>
  join(...plan.paths.map((path) => tiling(path, SPAN, rise, tiles, isDetached(plan))));

/** A small gable that stands out of the south slope, with a valley on each side. */
const dormer = (livery: Livery): Shape =>
  join(gabled(0.55, 1.4, 0.65, livery, 0.95), casement(0.66, 0.75).move(0, -0.6, 0.7)).move(0, 1.2, FRONT - 0.8);

const withRoundels = (roof: Shape, length: number): Shape =>
  join(
    roof,
    roundel(0.36)
      .move(0, 0.8, length / 2)
      .around(2),
  );

function roofGarden(plan: Plan, { plaster, tiles }: Livery): Shape {
  const rim = join(course(plan, points(0, 0, 0, 0.6), plaster), course(plan, points(0.16, 0, 0, 0.04), PALETTE.trim));
  return join(
    rim,
    course(plan, points(0, 0.6, 0.08, 0.6, 0.08, 0.72, -0.25, 0.72, -0.25, 0.05), PALETTE.trim),
    floor(chamfered(plan)[0], 0.05, tiles),
    parasol(PALETTE.gold).scale(0.85).move(-0.8, 0.05, -0.1),
    bush(5).scale(1.2).move(0.5, 0.3, 0.45),
  );
}

/** The roofs that a plan can take. All meet the walls below, and any neighbour, in the same way. */
export function roofsOf(plan: Plan, livery: Livery): Record<string, Shape> {
  const hip = hipped(plan, livery);
  const width = plan.bend === 'side' ? -2 * BACK : 2 * SPAN;
  const middle = plan.bend === 'side' ? 0 : RIDGE;
  const gable = (span: number, length: number, rise: number): Shape =>
    withRoundels(gabled(span, length, rise, livery), length);
  const roofs = isDetached(plan)
    ? {
        hip: plan.bend === 'side' ? join(hip, dormer(livery)) : hipped(plan, livery, 2.5),
        front: gable(width / 2, 2 * SPAN, 2.45).move(middle, 0, RIDGE),
        terrace: roofGarden(plan, livery),
        saddle: gable(SPAN, width, RISE).turn(1).move(middle, 0, RIDGE),
      }
    : { hip, dormer: join(hip, dormer(livery).move(plan.bend === 'side' ? 0.7 : -1.1, 0, 0)) };
  return Object.fromEntries(
    Object.entries(roofs).map(([name, roof]) => [name, join(cornice(plan, livery), roof.move(0, EAVES, 0))]),
  );
}

export const chimney = join(
  box(0.5, 2.2, 0.5, PALETTE.coping).move(0, EAVES, 0),
  block(0.68, 0.18, 0.68, 0.05, PALETTE.masonry).move(0, 2.5, 0),
  cylinder(0.15, 0.28, 5, PALETTE.brick, 0.12).move(0, 2.68, 0),
);
