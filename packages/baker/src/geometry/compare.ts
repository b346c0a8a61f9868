import { type Face, GRIDS, isSide, type Pose } from '#model';
import { isOtherPaint } from './paint.ts';
import type { Line, Probe, Profile } from './profile.ts';
import type { Point } from './section.ts';

/** No point counts as further than this from an outline, in cells, so that one stray part can't outweigh the rest. */
export const FAR = 0.15;

function posePlace([right, up]: Point, pose: Pose, grid = GRIDS.box): Point {
  const [east, , south] = grid.posePoint([right, 0, -up], pose);
  return [east, -south];
}

/** A face's poses, by number: a side is as it is or mirrored, and a top or bottom takes its cell's turns. */
export const poseOn = (face: Face, pose: number): Pose =>
  isSide(face) ? { turn: 0, mirrored: pose % 2 !== 0 } : { turn: pose };

/** A profile reflected left to right if `mirrored`, then turned as a module's top turns with it. */
export function poseProfile(profile: Profile, pose: Pose): Profile {
  if (pose.turn === 0 && !pose.mirrored) return profile;
  const lines = profile.lines.map((line) => {
    const [from, to] = (pose.mirrored ? [line.to, line.from] : [line.from, line.to]).map((end) =>
      posePlace(end, pose, profile.grid),
    );
    return { from, to };
  });
  const probes = profile.probes.map((probe) => ({
    ...probe,
    at: posePlace(probe.at, pose, profile.grid),
    normal: posePlace(probe.normal, pose, profile.grid),
  }));
  return { ...profile, lines, probes };
}

/** The distance from a probe to the nearest line that doesn't face the other way; at most `FAR`. */
export function distanceTo(lines: Line[], { at, normal }: Pick<Probe, 'at' | 'normal'>): number {
  let nearest = FAR * FAR;
  for (const { from, to } of lines) {
    const x = at[0] - from[0];
    const y = at[1] - from[1];
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    if (Math.abs(x) - Math.abs(dx) > FAR || Math.abs(y) - Math.abs(dy) > FAR) continue;
    const square = dx * dx + dy * dy;
    const facing = dx * normal[1] - dy * normal[0];
    if (facing < 0 && facing * facing > square / 4) continue;
    const part = Math.max(0, Math.min(1, (x * dx + y * dy) / square));
    nearest = Math.min(nearest, (x - part * dx) ** 2 + (y - part * dy) ** 2);
  }
  return Math.sqrt(nearest);
}

function strayFrom(lines: Line[], probes: Probe[], limit: number): number {
  const most = limit * limit * probes.length;
  let sum = 0;
  for (const probe of probes) {
    sum += distanceTo(lines, probe) ** 2;
    if (sum > most) return Infinity;
  }
  return Math.sqrt(sum / probes.length);
}

/**
 * How far two outlines lie apart, in cells: the root mean square, along whichever strays more.
 * Anything past `limit` is `Infinity`, which is found much sooner.
 */
export function shapeGap(a: Profile, b: Profile, limit = FAR): number {
  if (a.length === 0 || b.length === 0) return a.length === b.length && a.solid === b.solid ? 0 : Infinity;
  const gap = strayFrom(b.lines, a.probes, limit);
  return gap > limit ? gap : Math.max(gap, strayFrom(a.lines, b.probes, limit));
}

/** For two outlines of one shape: the part of them, from 0 to 1, that is painted differently. */
export function paintGap(a: Profile, b: Profile): number {
  if (a.length === 0) return 0;
  if (a.pattern + b.pattern === 0) return +isOtherPaint(a.probes[0].colour, b.probes[0].colour);
  // A probe may be compared with either of the two that flank it, since the outlines needn't start at the same point.
  const reach = (0.75 * b.length) / b.probes.length;
  let differing = 0;
  for (const { at, colour } of a.probes) {
    let [nearest, nearestAlike] = [Infinity, Infinity];
    for (const other of b.probes) {
      const distance = Math.abs(other.at[0] - at[0]) + Math.abs(other.at[1] - at[1]);
      nearest = Math.min(nearest, distance);
      if (distance < nearestAlike && !isOtherPaint(colour, other.colour)) nearestAlike = distance;
    }
    if (nearestAlike > Math.max(reach, nearest)) differing++;
  }
  return differing / a.probes.length;
}
