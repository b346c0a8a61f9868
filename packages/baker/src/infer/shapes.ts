import { isSide } from '#model';
import { distanceTo, paintGap, poseOn, poseProfile, shapeGap } from '../geometry/compare.ts';
import type { Line, Profile } from '../geometry/profile.ts';
import { section } from '../geometry/section.ts';
import type { ModuleFace } from './module-faces.ts';

/** Outlines nearer than this, in cells, are copies of one another. */
export const NOISE = 0.0015;
/** How far into a module one looks to see whether an outline runs on, in cells. */
const DEPTH = 0.15;
/** How many of a shape's faces are looked into. */
const LOOKS = 8;

/** Faces that show the very same outline in the same paint. */
export interface Shape {
  id: number;
  upright: boolean;
  /** The profile in each pose: for a side, as it is and mirrored; for a top or bottom, in each turn. */
  poses: Profile[];
  faces: (ModuleFace & { pose: number })[];
  modules: Set<string>;
  /** For each probe of the first pose: how far the outline has moved from it a little way in, on a typical face. */
  drift: number[];
  /** Whether the outline grows broader a little way in, on every face, as it does on the rim of something round. */
  broadens: boolean;
}

const posesOf = ({ profile, face, cell }: ModuleFace): Profile[] =>
  (isSide(face) ? [0, 1] : cell.grid.turns).map((pose) => poseProfile(profile, poseOn(face, pose)));

/** How much of a side's width lies under surfaces that face upward. */
export function breadth(lines: Line[]): number {
  const clamp = (right: number): number => Math.max(-0.5, Math.min(0.5, right));
  return Math.min(
    1,
    lines.reduce((sum, { from, to }) => sum + Math.max(0, clamp(to[0]) - clamp(from[0])), 0),
  );
}

/** How wide the upward surfaces reach that are level with the highest point of an outline. */
function spanOf(lines: Line[], outline: Line[]): number {
  const top = Math.max(...outline.map(({ from }) => from[1]));
  const level = lines.filter(
    ({ from, to }) => to[0] > from[0] && [from, to].every((end) => Math.abs(end[1] - top) < NOISE),
  );
  return (
    Math.min(0.5, Math.max(...level.map(({ to }) => to[0]))) -
    Math.max(-0.5, Math.min(...level.map(({ from }) => from[0])))
  );
}

function lookInto(shape: Shape): void {
  const step = Math.ceil(shape.faces.length / LOOKS);
  const looks = shape.faces.flatMap(({ mesh, cell, face, pose }, at) =>
    mesh && at % step === 0 ? { deep: section(mesh, cell, face, DEPTH), ...shape.poses[pose] } : [],
  );
  shape.broadens =
    shape.upright &&
    looks.every(({ deep, lines }) => spanOf([...deep, ...lines], lines) > spanOf(lines, lines) + DEPTH);
  shape.drift = shape.poses[0].probes.map((_, at) => {
    const drifts = looks.map(({ deep, probes }) => distanceTo(deep, probes[at]));
    return drifts.sort((a, b) => a - b)[(drifts.length - 1) >> 1];
  });
}

const byUse = (a: Shape, b: Shape): number => b.modules.size - a.modules.size || b.faces.length - a.faces.length;

/** Gathers faces into shapes, those that most modules share first. */
export function shapesOf(faces: ModuleFace[]): Shape[] {
  const shapes: Shape[] = [];
  for (const face of faces) {
    const upright = isSide(face.face);
    const isCopy = (other: Profile): boolean =>
      shapeGap(face.profile, other, NOISE) <= NOISE && paintGap(face.profile, other) < 0.1;
    let shape = shapes.find(
      (other) =>
        other.upright === upright &&
        Math.abs(other.poses[0].length - face.profile.length) <= 0.05 * face.profile.length &&
        other.poses.some(isCopy),
    );
    if (!shape) {
      const poses = posesOf(face);
      shape = { id: shapes.length, upright, poses, faces: [], modules: new Set(), drift: [], broadens: false };
      shapes.push(shape);
    }
    shape.faces.push({ ...face, pose: Math.max(0, shape.poses.findIndex(isCopy)) });
    shape.modules.add(face.module);
  }
  for (const shape of shapes) if (shape.poses[0].length > 0) lookInto(shape);
  return shapes.sort(byUse);
}

/** The same shapes, but for the faces of some modules. */
export function shapesWithout(shapes: Shape[], without: Set<string>): Shape[] {
  const kept = shapes.flatMap((shape) => {
    const faces = shape.faces.filter(({ module }) => !without.has(module));
    return faces.length > 0 ? { ...shape, faces, modules: new Set(faces.map(({ module }) => module)) } : [];
  });
  return kept.sort(byUse);
}
