import { byAxis, FACES, type Face, isSide, NORMALS, type Vec3 } from '#model';
import type { Mesh } from './mesh.ts';

/** How far inside a face it is cut, in cells: past rounding errors, and too little for a bevel to end. */
export const SKIN = 0.002;

/** A cell's box, in a mesh's own space. */
export interface Cell {
  centre: Vec3;
  size: Vec3;
}

/** A point on a face, from -0.5 to 0.5. Sides are seen from outside; tops and bottoms from above, north upward. */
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

/** The directions that run right and up on a face. */
function axesOf(face: Face): [Vec3, Vec3] {
  const [x, , z] = NORMALS[face];
  return isSide(face) ? [[z, 0, -x], NORMALS.top] : [NORMALS.east, NORMALS.north];
}

/** The point of the mesh's space that lies `depth` cells behind a point on a face. */
export function pointBehind({ centre, size }: Cell, face: Face, [x, y]: Point, depth: number): Vec3 {
  const [right, up] = axesOf(face);
  return byAxis(
    (axis) => centre[axis] + size[axis] * (x * right[axis] + y * up[axis] + (0.5 - depth) * NORMALS[face][axis]),
  );
}

/** Cuts a mesh along a face of a cell, `depth` cells inside it. What lies beside the cell is cut too. */
export function section({ corners, min, max }: Mesh, cell: Cell, face: Face, depth: number): Stroke[] {
  const axis = FACES.indexOf(face) >> 1;
  const plane = pointBehind(cell, face, [0, 0], depth)[axis];
  if (plane < min[axis] || plane > max[axis]) return [];
  const outward = NORMALS[face][axis] / cell.size[axis];
  const projections = axesOf(face).map((direction) => {
    const along = direction.findIndex(Boolean);
    return { along, scale: direction[along] / cell.size[along] };
  });

  const strokes: Stroke[] = [];
  for (let at = 0; at < corners.length; at += 9) {
    const a = (corners[at + axis] - plane) * outward;
    const b = (corners[at + 3 + axis] - plane) * outward;
    const c = (corners[at + 6 + axis] - plane) * outward;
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
        projections.map(({ along, scale }) => {
          const place = p * corners[at + along] + q * corners[at + 3 + along] + r * corners[at + 6 + along];
          return (place - cell.centre[along]) * scale;
        }) as Point,
    );
    strokes.push({ from, to, triangle: at / 9, weights, overhang: Math.max(a, b, c) - depth });
  }
  return strokes;
}
