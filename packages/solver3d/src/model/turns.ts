import { FACES, type Face, isSide, SIDES, type Vec3 } from './faces.ts';
import type { Socket } from './sockets.ts';

/** How a module stands: reflected east to west if `mirrored`, then turned by `rotation.y = turn * π/2`. */
export interface Pose {
  turn: number;
  mirrored?: boolean;
}

export const TURNS = [0, 1, 2, 3];

/** The way that a module's own face points in this pose. */
export function poseFace(face: Face, { turn, mirrored }: Pose): Face {
  if (!isSide(face)) return face;
  const side = SIDES.indexOf(face);
  return SIDES[((mirrored ? 2 - side : side) + turn) & 3];
}

/** The module's own face that points this way in this pose. */
export const ownFace = (pointing: Face, pose: Pose): Face =>
  FACES.find((face) => poseFace(face, pose) === pointing) as Face;

/**
 * What the socket on a module's own face becomes in this pose.
 * `mirrorTurn` is the socket table's word that the mirror image of `n_0` equals `n_<mirrorTurn>`.
 */
export function poseSocket(socket: Socket, face: Face, { turn, mirrored }: Pose, mirrorTurn?: number): Socket {
  if (socket.kind === 'flippable') {
    const swaps = isSide(face) ? Boolean(mirrored) : turn % 2 === 1;
    return { ...socket, flipped: socket.flipped !== swaps };
  }
  if (socket.kind !== 'vertical') return socket;
  if (!mirrored) return { ...socket, turn: (socket.turn + turn) & 3 };
  return { ...socket, turn: ((mirrorTurn ?? 0) - socket.turn + turn) & 3, mirrored: mirrorTurn === undefined };
}

/** Where a point of a module, measured from the axis it turns about, lies in this pose. */
export function posePoint([x, y, z]: Vec3, { turn, mirrored }: Pose): Vec3 {
  let point: Vec3 = [mirrored ? 0 - x : x, y, z];
  for (let done = 0; done < turn; done++) point = [point[2], y, 0 - point[0]];
  return point;
}
