// Irregular quads, as Oskar Stålberg makes them: triangles are paired at random, every face is cut into quads, and
// those are relaxed toward squares.
import type { Vec3 } from '../grid/places.ts';
import type { Plan } from '../grid/plan.ts';
import { ROW_HEIGHT, type Vec2 } from '../grid/tiling.ts';
import { Random } from './random.ts';

/** The side of a triangle, in cells, at which the quads come out one cell in area on average. */
const TRIANGLE_SIDE = 2.22;
const RELAXATIONS = 60;
/** The part of its pull that a point follows each time. More would overshoot. */
const DAMPING = 0.2;
/** Points are kept to a thousandth of a cell, which keeps a saved world small. */
const PRECISION = 1000;

/** Faces are clockwise as seen from above. */
interface Mesh {
  points: Vec2[];
  faces: number[][];
}

const edgesOf = (face: number[]): [number, number][] =>
  face.map((from, index) => [from, face[(index + 1) % face.length]]);

const middleOf = (points: Vec2[]): Vec2 =>
  [0, 1].map((axis) => points.reduce((total, point) => total + point[axis], 0) / points.length) as Vec2;

function triangles(width: number, depth: number): Mesh {
  const columns = Math.max(1, Math.round(width / TRIANGLE_SIDE));
  const rows = Math.max(1, Math.round(depth / (TRIANGLE_SIDE * ROW_HEIGHT)));
  const mesh: Mesh = { points: [], faces: [] };
  for (let row = 0; row <= rows; row++)
    for (let column = 0; column <= columns; column++) {
      const isOdd = row % 2 === 1;
      const a = mesh.points.push([((column + (isOdd ? 0.25 : -0.25)) * width) / columns, (row * depth) / rows]) - 1;
      const [b, c, d] = [a + 1, a + columns + 2, a + columns + 1];
      if (row < rows && column < columns)
        mesh.faces.push(
          ...(isOdd
            ? [
                [a, b, c],
                [a, c, d],
              ]
            : [
                [a, b, d],
                [b, c, d],
              ]),
        );
    }
  return mesh;
}

function pairedAtRandom({ points, faces }: Mesh, random: Random): Mesh {
  const sides = faces.flatMap((face) =>
    edgesOf(face).map(([from, to], index) => ({ face, from, to, apex: face[(index + 2) % 3], rank: random.bits() })),
  );
  const byEnds = new Map(sides.map((side) => [`${side.from} ${side.to}`, side]));
  const single = new Set(faces);
  const pairs: number[][] = [];
  for (const { face, from, to, apex } of sides.sort((a, b) => a.rank - b.rank)) {
    const other = byEnds.get(`${to} ${from}`);
    if (!other || !single.has(face) || !single.has(other.face)) continue;
    single.delete(face);
    single.delete(other.face);
    pairs.push([from, other.apex, to, apex]);
  }
  return { points, faces: [...pairs, ...single] };
}

function cutIntoQuads(mesh: Mesh): Mesh {
  const points = [...mesh.points];
  const middles = new Map<string, number>();
  function middle(...corners: number[]): number {
    const key = `${corners.toSorted((a, b) => a - b)}`;
    if (!middles.has(key)) middles.set(key, points.push(middleOf(corners.map((corner) => points[corner]))) - 1);
    return middles.get(key) as number;
  }
  const faces = mesh.faces.flatMap((face) =>
    edgesOf(face).map(([from, to], index) => [
      from,
      middle(from, to),
      middle(...face),
      middle(face.at(index - 1) as number, from),
    ]),
  );
  return { points, faces };
}

/** Pulls each quad's corners toward those of the nearest square of one cell. */
function relax({ points, faces }: Mesh): void {
  for (let round = 0; round < RELAXATIONS; round++) {
    const pulls = new Float64Array(2 * points.length);
    for (const face of faces) {
      const [a, b, c, d] = face.map((corner) => points[corner]);
      const [middleX, middleZ] = [(a[0] + b[0] + c[0] + d[0]) / 4, (a[1] + b[1] + c[1] + d[1]) / 4];
      // One diagonal, and the other turned on to it.
      let [x, z] = [a[0] - c[0] + b[1] - d[1], a[1] - c[1] + d[0] - b[0]];
      const toCorner = Math.SQRT1_2 / Math.sqrt(x * x + z * z);
      for (const corner of face) {
        pulls[2 * corner] += middleX + x * toCorner - points[corner][0];
        pulls[2 * corner + 1] += middleZ + z * toCorner - points[corner][1];
        [x, z] = [-z, x];
      }
    }
    points.forEach((point, index) => {
      point[0] += DAMPING * pulls[2 * index];
      point[1] += DAMPING * pulls[2 * index + 1];
    });
  }
}

/** Quads that cover about this many cells, in rows from the north. Each lies as nearly unturned as it can. */
export function organicPlan([width, , depth]: Vec3, seed: number, [cellWidth, , cellDepth]: Vec3 = [1, 1, 1]): Plan {
  const mesh = cutIntoQuads(pairedAtRandom(triangles(width, depth), new Random(seed)));
  relax(mesh);
  const quads = mesh.faces.map((face) => {
    const corners = face.map((corner) => mesh.points[corner]);
    const southEastness = corners.map(([x, z]) => x + z);
    const first = southEastness.indexOf(Math.min(...southEastness));
    return {
      corners: [...face.slice(first), ...face.slice(0, first)] as Plan['quads'][number],
      middle: middleOf(corners),
    };
  });
  quads.sort((a, b) => Math.floor(a.middle[1]) - Math.floor(b.middle[1]) || a.middle[0] - b.middle[0]);
  const rounded = (value: number, length: number): number => Math.round(value * length * PRECISION) / PRECISION + 0;
  return {
    points: mesh.points.map(([x, z]) => [rounded(x, cellWidth), 0, rounded(z, cellDepth)]),
    quads: quads.map(({ corners }) => corners),
  };
}
