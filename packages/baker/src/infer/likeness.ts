import { distanceTo, FAR, paintGap, shapeGap } from '../geometry/compare.ts';
import type { Profile } from '../geometry/profile.ts';
import { breadth, NOISE, type Shape } from './shapes.ts';

/** The most that two outlines of one socket may differ, in cells, where the kit gives no reason to be stricter. */
const WIDEST = 0.035;

/** How far another shape may stray from one and still be taken for it. */
export interface Tolerance {
  shape: number;
  /** `Infinity` unless the kit uses paint to tell this shape from another. */
  paint: number;
}

/** A level line from side to side: ground, about which shape says nothing more. */
export const isLevel = ({ lines, length }: Profile): boolean => breadth(lines) > 0.9 && length < 1.002 * breadth(lines);

/** How far two sides differ in the height of the ground at their ends, where the next sides must carry it on. */
export function stepAtEnds(a: Profile, b: Profile): number {
  const groundAt = ({ lines }: Profile, side: number): number =>
    Math.min(
      ...lines.flatMap(({ from, to }) =>
        [from, to].flatMap(([right, up]) => (to[0] > from[0] && right * side > 0.48 ? up : [])),
      ),
    );
  return Math.max(0, ...[-1, 1].map((side) => Math.abs(groundAt(a, side) - groundAt(b, side))).filter(Number.isFinite));
}

/** Whether nearly all of an outline lies on another one. */
function liesOn(probes: Profile['probes'], lines: Profile['lines'], reach: number, part: number): boolean {
  let spare = probes.length * (1 - part);
  return probes.every((probe) => distanceTo(lines, probe) <= reach || --spare >= 0);
}

/**
 * Whether a shape is `plain` with an ornament that happens to touch the face: a tree, an awning, a lamp.
 * What is meant to join a neighbour ends at the face and runs on into the module; an ornament fails one or the other.
 */
export function isOrnate({ poses: [profile], drift }: Shape, plain: Profile, reach: number): boolean {
  if (profile.length <= plain.length || !liesOn(plain.probes, profile.lines, reach, 0.7)) return false;
  let extras = 0;
  let joining = 0;
  for (const [at, probe] of profile.probes.entries()) {
    const distance = distanceTo(plain.lines, probe);
    if (distance <= reach) continue;
    extras++;
    if (!probe.overhangs && drift[at] < Math.min(distance, FAR) / 3) joining++;
  }
  return joining < extras / 3;
}

/** Whether a shape is a sliver of `ground`, left where a round module only grazes the face. */
export function isSliver({ poses: [profile], broadens }: Shape, ground: Profile, reach: number): boolean {
  const upward = profile.probes.filter(({ normal }) => normal[1] > 0.7);
  return broadens && upward.length > 0 && breadth(ground.lines) > 0.9 && liesOn(upward, ground.lines, reach, 0.9);
}

/** What a shape allows before it is compared with any other: a low outline can only differ by little. */
function ownTolerance({ upright, poses: [{ probes }] }: Shape): number {
  if (!upright || probes.length === 0) return WIDEST;
  return Math.max(2 * NOISE, Math.min(WIDEST, Math.max(...probes.map(({ at }) => at[1] + 0.5)) / 4));
}

/**
 * Takes each shape's tolerance from the kit. Two shapes that recur, and that one module shows side by side, were
 * made different on purpose, however little: nothing is taken for either unless it is less than half as far away.
 */
export function tolerancesOf(shapes: Shape[]): Map<Shape, Tolerance> {
  const recurring = new Map<string, Shape[]>();
  for (const shape of shapes.filter(({ faces }) => faces.length > 1))
    for (const module of shape.modules) recurring.set(module, [...(recurring.get(module) ?? []), shape]);

  const toleranceOf = (shape: Shape): Tolerance => {
    const own = ownTolerance(shape);
    const tolerance = { shape: own, paint: Infinity };
    const [profile] = shape.poses;
    const rivals = new Set(
      shape.faces.length > 1 ? [...shape.modules].flatMap((name) => recurring.get(name) ?? []) : [],
    );
    for (const rival of rivals) {
      if (rival === shape || rival.upright !== shape.upright) continue;
      const gaps = rival.poses.map((pose) => shapeGap(profile, pose, 2 * own));
      const gap = Math.min(...gaps);
      if (gap <= 3 * NOISE) {
        const paint = Math.min(...rival.poses.map((pose, at) => (gaps[at] > 3 * NOISE ? 1 : paintGap(profile, pose))));
        if (shape.upright && paint > (isLevel(profile) ? 0.12 : 0.5))
          tolerance.paint = Math.min(tolerance.paint, paint / 2);
      } else if (gap < Infinity) {
        const isOrnament = (a: Shape, b: Shape): boolean => b.poses.some((pose) => isOrnate(a, pose, 2 * NOISE));
        if (!isOrnament(shape, rival) && !isOrnament(rival, shape))
          tolerance.shape = Math.min(tolerance.shape, gap / 2);
      }
    }
    return tolerance;
  };
  const tolerances = new Map(shapes.map((shape) => [shape, toleranceOf(shape)]));
  // A kerb that tells one ground from another does so at any height, on a ramp's upper end too.
  const grounds = [...tolerances].filter(
    ([{ upright, poses }]) => upright && breadth(poses[0].lines) > 0.9 && poses[0].length < 1.1,
  );
  const finest = Math.min(
    ...grounds.map(([shape, tolerance]) => (tolerance.shape < ownTolerance(shape) ? tolerance.shape : WIDEST)),
  );
  for (const [, tolerance] of grounds) tolerance.shape = Math.min(tolerance.shape, Math.max(finest, 2 * NOISE));
  return tolerances;
}
