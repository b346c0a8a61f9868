import type { Plan, Vec3 } from '../../src/model/index.ts';

/** A cube with `side` by `side` quads on each face, blown up to a ball on which they are about `cell` wide. */
export function planet(side: number, cell = 1): Plan {
  const radius = cell * side * Math.sqrt(6 / (4 * Math.PI));
  const points: Vec3[] = [];
  const indices = new Map<string, number>();
  function indexOf(onCube: number[]) {
    const spread = onCube.map((value) => Math.tan((Math.PI / 4) * ((2 * value) / side - 1)));
    const point = spread.map((value) => (value * radius) / Math.hypot(...spread)) as Vec3;
    if (!indices.has(`${onCube}`)) indices.set(`${onCube}`, points.push(point) - 1);
    return indices.get(`${onCube}`);
  }
  const quads = [];
  for (let axis = 0; axis < 3; axis++)
    for (const level of [0, side])
      for (let u = 0; u < side; u++)
        for (let v = 0; v < side; v++) {
          const corners = [
            [u, v],
            [u + 1, v],
            [u + 1, v + 1],
            [u, v + 1],
          ].map(([a, b]) => {
            const along = [level, a, b];
            return indexOf([0, 1, 2].map((each) => along[(each - axis + 3) % 3]));
          });
          quads.push(level === 0 ? corners : corners.reverse());
        }
  return { points, quads };
}

/** Plain squares, each listed from the corner that `turnOf` gives it. */
export function squares(width: number, depth: number, turnOf = (_quad: number) => 0): Plan {
  const points = Array.from(
    { length: (width + 1) * (depth + 1) },
    (_, at): Vec3 => [at % (width + 1), 0, Math.floor(at / (width + 1))],
  );
  const quads = Array.from({ length: width * depth }, (_, quad) => {
    const first = quad + Math.floor(quad / width);
    const corners = [first, first + 1, first + width + 2, first + width + 1];
    return corners.map((_, corner) => corners[(corner + turnOf(quad)) % 4]) as Plan['quads'][number];
  });
  return { points, quads };
}
