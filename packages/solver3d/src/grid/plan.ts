import type { Vec3 } from './places.ts';

/** Ground made of quads that need not be squares. It may be flat or curved, open or closed. */
export interface Plan {
  /** In the scene's units. */
  points: Vec3[];
  /** The points that an unturned module's north-west, north-east, south-east and south-west corners go to. */
  quads: [number, number, number, number][];
}

/** A side of a quad. Side `i` runs from its corner `i` to the next. */
export interface Edge {
  quad: number;
  side: number;
}

/** By quad and side, the side that touches it. Two quads that share a side run along it in opposite directions. */
export function edgesAcross({ points, quads }: Plan): (Edge | undefined)[][] {
  const keyOf = (from: number, to: number): number => from * points.length + to;
  const ends = (corners: number[], side: number): [number, number] => [
    corners[side],
    corners[(side + 1) % corners.length],
  ];
  const edges = new Map(
    quads.flatMap((corners, quad) =>
      corners.map((_, side) => [keyOf(...ends(corners, side)), { quad, side }] as const),
    ),
  );
  return quads.map((corners) =>
    corners.map((_, side) => {
      const [from, to] = ends(corners, side);
      return edges.get(keyOf(to, from));
    }),
  );
}
