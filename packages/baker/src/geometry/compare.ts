import { type Face, isSide, type Pose } from '#model';
import type { Line, Probe, Profile } from './profile.ts';
import type { Point } from './section.ts';

/** No point counts as further than this from an outline, in cells, so that one stray part can't outweigh the rest. */
export const FAR = 0.15;
/** Colours this far apart, of the 1.7 from black to white, are two paints and not shades of one. */
const OTHER_PAINT = 0.12;

function posePlace([right, up]: Point, { turn, mirrored }: Pose): Point {
  let point: Point = [mirrored ? -right : right, up];
  for (let done = 0; done < turn; done++) point = [-point[1], point[0]];
  return point;
}

/** A face's poses, by number: a side is as it is or mirrored, and a top or bottom takes the four turns. */
export const poseOn = (face: Face, pose: number): Pose =>
  isSide(face) ? { turn: 0, mirrored: pose % 2 !== 0 } : { turn: pose & 3 };

/** A profile reflected left to right if `mirrored`, then turned as a module's top turns with it. */
export function poseProfile(profile: Profile, pose: Pose): Profile {
  if (pose.turn === 0 && !pose.mirrored) return profile;
  const lines = profile.lines.map((line) => {
    const [from, to] = (pose.mirrored ? [line.to, line.from] : [line.from, line.to]).map((end) => posePlace(end, pose));
    return { from, to };
  });
  const probes = profile.probes.map((probe) => ({
    ...probe,
    at: posePlace(probe.at, pose),
    normal: posePlace(probe.normal, pose),
  }));
  return { ...profile, lines, probes };
}

/** The distance from a probe to the nearest line that doesn't face the other way; at most `FAR`. */
export function distanceTo(lines: Line[], { at, normal }: Pick<Probe, 'at' | 'normal'>): number {
  let nearest = FAR * FAR;
  for (const { from, to } of lines) {
    const dx = to[0] - from[0];
    const dy = to[1] - from[1];
    const square = dx * dx + dy * dy;
    const facing = dx * normal[1] - dy * normal[0];
    if (facing < 0 && facing * facing > square / 4) continue;
    const x = at[0] - from[0];
    const y = at[1] - from[1];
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

const isOtherPaint = ({ colour: a }: Probe, { colour: b }: Probe): boolean =>
  (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2 > OTHER_PAINT ** 2;

/** For two outlines of one shape: the part of them, from 0 to 1, that is painted differently. */
export function paintGap(a: Profile, b: Profile): number {
  // A probe may be compared with either of the two that flank it, since the outlines needn't start at the same point.
  const reach = (0.75 * b.length) / b.probes.length;
  const differing = a.probes.filter((probe) => {
    const distances = b.probes.map(({ at }) => Math.abs(at[0] - probe.at[0]) + Math.abs(at[1] - probe.at[1]));
    const near = Math.max(reach, Math.min(...distances));
    return b.probes.every((other, at) => distances[at] > near || isOtherPaint(probe, other));
  });
  return differing.length / Math.max(1, a.probes.length);
}

/** The part of an outline, from 0 to 1, that isn't in its commonest paint. */
export function pattern({ probes }: Profile): number {
  const others = probes.map((probe) => probes.filter((other) => isOtherPaint(probe, other)).length);
  return Math.min(probes.length, ...others) / Math.max(1, probes.length);
}
