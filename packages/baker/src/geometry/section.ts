import { byAxis, type Face, type Grid, isSide, type Vec3 } from '#model';
import type { Mesh } from './mesh.ts';

/** How far inside a face it is cut, in cells: past rounding errors, and too little for a bevel to end. */
export const SKIN = 0.002;

/** A cell, in a mesh's own space. */
export interface Cell {
  grid: Grid;
  centre: Vec3;
  /** The length of a cell along each axis. Where x and z are negative, it lies half a circle round. */
  size: Vec3;
}

/** A point on a face, from its middle. A side runs from -0.5 to 0.5 each way, and a top or bottom is measured in cells.
 * Sides are seen from outside; tops and bottoms from above, north upward. */
export type Point = [right: number, up: number];

/** Where a triangle crosses the plane of a section. Its front is on the left, going from `from` to `to`. */
export interface Stroke {
  from: Point;
  to: Point;
  triangle: number;
  /** The weights of the triangle's corners at `from` and at `to`. */
  weights: [Vec3, Vec3];
  /** How far the triangle reaches past the face, in cells. */
  overhang: number;
}

export const lengthOf = ({ from, to }: Pick<Stroke, 'from' | 'to'>): number =>
  Math.hypot(to[0] - from[0], to[1] - from[1]);

/** The directions, in cells, that run right and up on a face and out of it. A side's `right` is as long as the side. */
function axesOf(grid: Grid, face: Face): [right: Vec3, up: Vec3, out: Vec3] {
  const out = grid.normal(face);
  if (!isSide(face)) return [[1, 0, 0], [0, 0, -1], out];
  const [start, end] = grid.cornersOf(face).map((corner) => grid.outline[corner]);
  return [[start[0] - end[0], 0, start[1] - end[1]], [0, 1, 0], out];
}

/** The point of the mesh's space that lies `depth` cells behind a point on a face. */
export function pointBehind({ grid, centre, size }: Cell, face: Face, [x, y]: Point, depth: number): Vec3 {
  const [right, up, out] = axesOf(grid, face);
  const middle = grid.faceCentre(face);
  return byAxis(
    (axis) => centre[axis] + size[axis] * (middle[axis] + x * right[axis] + y * up[axis] - depth * out[axis]),
  );
}

/** Says how far the vertex at an index of some corners lies one way. */
type Gauge = (corners: ArrayLike<number>, at: number) => number;

/** Gauges for how far right, up and out a vertex lies from a point `depth` cells behind a face. */
function gaugesOf(cell: Cell, face: Face, point: Point, depth: number): Gauge[] {
  const [x, y, z] = pointBehind(cell, face, point, depth);
  return axesOf(cell.grid, face).map((direction) => {
    const [a, b, c] = direction.map((part, axis) => part / cell.size[axis] / Math.hypot(...direction) ** 2);
    return (corners, at) => a * (corners[at] - x) + b * (corners[at + 1] - y) + c * (corners[at + 2] - z);
  });
}

/** Cuts a mesh along a face of a cell, `depth` cells inside it. What lies beside the cell is cut too. */
export function section({ corners }: Mesh, cell: Cell, face: Face, depth: number): Stroke[] {
  const [right, up, out] = gaugesOf(cell, face, [0, 0], depth);
  const strokes: Stroke[] = [];
  for (let at = 0; at < corners.length; at += 9) {
    const a = out(corners, at);
    const b = out(corners, at + 3);
    const c = out(corners, at + 6);
    if (a < 0 === b < 0 && b < 0 === c < 0) continue;
    const heights = [a, b, c];
    const weights: [Vec3, Vec3] = [
      [0, 0, 0],
      [0, 0, 0],
    ];
    for (let corner = 0; corner < 3; corner++) {
      const next = (corner + 1) % 3;
      if (heights[corner] < 0 === heights[next] < 0) continue;
      // The bottom is the one face that is seen from inside, which reverses its strokes.
      const end = weights[+(heights[corner] < 0 === (face === 'bottom'))];
      end[next] = heights[corner] / (heights[corner] - heights[next]);
      end[corner] = 1 - end[next];
    }
    const [from, to] = weights.map(
      ([p, q, r]) =>
        [right, up].map(
          (along) => p * along(corners, at) + q * along(corners, at + 3) + r * along(corners, at + 6),
        ) as Point,
    );
    strokes.push({ from, to, triangle: at / 9, weights, overhang: Math.max(a, b, c) - depth });
  }
  return strokes;
}

/** Where the line straight through a point of a face crosses a mesh: how deep in the cell, and how deep that triangle goes. */
export function crossings(
  { corners }: Mesh,
  cell: Cell,
  face: Face,
  point: Point,
): { depth: number; deepest: number }[] {
  const [right, up, out] = gaugesOf(cell, face, point, 0);
  const area = (from: number, to: number): number =>
    right(corners, from) * up(corners, to) - up(corners, from) * right(corners, to);
  const found = [];
  for (let at = 0; at < corners.length; at += 9) {
    const a = area(at + 3, at + 6);
    const b = area(at + 6, at);
    if (a * b <= 0) continue;
    const c = area(at, at + 3);
    if (a * c <= 0) continue;
    const [p, q, r] = [at, at + 3, at + 6].map((corner) => -out(corners, corner));
    found.push({ depth: (a * p + b * q + c * r) / (a + b + c), deepest: Math.max(p, q, r) });
  }
  return found;
}
