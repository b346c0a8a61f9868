import type { Vec3 } from '#model';
import type { Mesh } from './mesh.ts';

/** Triangles are sorted into this many bins each way, so that a ray tries few of them. */
const BINS = 12;

/** Where a ray along an axis crosses a mesh. */
export interface Hit {
  /** The place along the axis. */
  at: number;
  /** Whether the surface faces toward the axis's positive end. */
  facesForward: boolean;
  triangle: number;
  /** The weights of the triangle's corners. */
  weights: Vec3;
}

const binsByAxis = new WeakMap<Mesh, number[][][]>();

function binOf({ min, max }: Mesh, axis: number, at: number): number {
  const part = (at - min[axis]) / (max[axis] - min[axis]) || 0;
  return Math.max(0, Math.min(BINS - 1, Math.floor(part * BINS)));
}

function sortIntoBins(mesh: Mesh, u: number, v: number): number[][] {
  const { corners } = mesh;
  const bins = Array.from({ length: BINS * BINS }, (): number[] => []);
  const end = (at: number, axis: number, extreme: typeof Math.min): number =>
    binOf(mesh, axis, extreme(corners[at + axis], corners[at + 3 + axis], corners[at + 6 + axis]));
  for (let at = 0; at < corners.length; at += 9) {
    const [firstColumn, lastColumn, lastRow] = [end(at, u, Math.min), end(at, u, Math.max), end(at, v, Math.max)];
    for (let row = end(at, v, Math.min); row <= lastRow; row++)
      for (let column = firstColumn; column <= lastColumn; column++) bins[row * BINS + column].push(at);
  }
  return bins;
}

/** Every crossing of the line that runs along an axis through a point, from the axis's positive end back. */
export function hitsAlong(mesh: Mesh, axis: number, point: Vec3): Hit[] {
  const [u, v] = [(axis + 1) % 3, (axis + 2) % 3];
  const known = binsByAxis.get(mesh) ?? [];
  binsByAxis.set(mesh, known);
  known[axis] ??= sortIntoBins(mesh, u, v);
  const { corners } = mesh;
  const area = (from: number, to: number): number =>
    (corners[from + u] - point[u]) * (corners[to + v] - point[v]) -
    (corners[from + v] - point[v]) * (corners[to + u] - point[u]);
  const hits: Hit[] = [];
  for (const first of known[axis][binOf(mesh, v, point[v]) * BINS + binOf(mesh, u, point[u])]) {
    const a = area(first + 3, first + 6);
    const b = area(first + 6, first);
    const c = area(first, first + 3);
    const whole = a + b + c;
    if (whole === 0 || a * whole < 0 || b * whole < 0 || c * whole < 0) continue;
    const at = (a * corners[first + axis] + b * corners[first + 3 + axis] + c * corners[first + 6 + axis]) / whole;
    hits.push({ at, facesForward: whole > 0, triangle: first / 9, weights: [a / whole, b / whole, c / whole] });
  }
  // A sheet with two sides shows its front.
  return hits.sort((a, b) => b.at - a.at || +b.facesForward - +a.facesForward);
}

/** The middle of a triangle, and its normal with the length of its area. */
export function facetOf({ corners }: Mesh, triangle: number): { middle: Vec3; normal: Vec3 } {
  const [ax, ay, az, bx, by, bz, cx, cy, cz] = corners.subarray(triangle * 9, triangle * 9 + 9);
  const [ux, uy, uz, vx, vy, vz] = [bx - ax, by - ay, bz - az, cx - ax, cy - ay, cz - az];
  return {
    middle: [(ax + bx + cx) / 3, (ay + by + cy) / 3, (az + bz + cz) / 3],
    normal: [(uy * vz - uz * vy) / 2, (uz * vx - ux * vz) / 2, (ux * vy - uy * vx) / 2],
  };
}

export const facetsOf = (mesh: Mesh): ReturnType<typeof facetOf>[] =>
  Array.from({ length: mesh.corners.length / 9 }, (_, triangle) => facetOf(mesh, triangle));
