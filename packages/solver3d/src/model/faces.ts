/** The six faces, in the order of their numbers: `face ^ 1` is the opposite one and `face >> 1` the axis. */
export const FACES = ['east', 'west', 'top', 'bottom', 'south', 'north'] as const;

/** A side of a cell. East is +X, top is +Y and south is +Z. */
export type Face = (typeof FACES)[number];

/** The four upright faces. One turn carries each to the next. */
export const SIDES = ['east', 'north', 'west', 'south'] as const;

export type Side = (typeof SIDES)[number];

/** A size or a place, as `[x, y, z]`. */
export type Vec3 = [x: number, y: number, z: number];

/** The step from a cell to its neighbour through each face. */
export const NORMALS: Record<Face, Vec3> = {
  east: [1, 0, 0],
  west: [-1, 0, 0],
  top: [0, 1, 0],
  bottom: [0, -1, 0],
  south: [0, 0, 1],
  north: [0, 0, -1],
};

export const opposite = (face: Face): Face => FACES[FACES.indexOf(face) ^ 1];

export const isSide = (face: Face): face is Side => face !== 'top' && face !== 'bottom';

/** A record with one value for each face. */
export const byFace = <T>(value: (face: Face) => T): Record<Face, T> =>
  Object.fromEntries(FACES.map((face) => [face, value(face)])) as Record<Face, T>;
