import type { Pose } from '../grid/cell-shape.ts';
import { type Face, isSide } from '../grid/faces.ts';
import type { Grid } from '../grid/grid.ts';
import { GRIDS } from '../grid/grids.ts';
import type { Vec3 } from '../grid/places.ts';
import type { Socket } from './sockets.ts';

// Boxes only. These go once every folder asks the grid.
export type { Pose };
export const TURNS = [0, 1, 2, 3];
export const poseFace = (face: Face, pose: Pose): Face => GRIDS.box.poseFace(face, pose);
export const ownFace = (face: Face, pose: Pose): Face => GRIDS.box.ownFace(face, pose);
export const posePoint = (point: Vec3, pose: Pose): Vec3 => GRIDS.box.posePoint(point, pose);
export const poseSocket = (socket: Socket, face: Face, pose: Pose, mirrorTurn?: number): Socket =>
  socketInPose(GRIDS.box, socket, face, pose, mirrorTurn);

/**
 * What the socket on a module's own face becomes in this pose.
 * `mirrorTurn` is the socket table's word that the mirror image of `n_0` equals `n_<mirrorTurn>`.
 */
export function socketInPose(grid: Grid, socket: Socket, face: Face, pose: Pose, mirrorTurn?: number): Socket {
  if (socket.kind === 'flippable') {
    const swaps = isSide(face) ? Boolean(pose.mirrored) : grid.swapsFootprint(pose.turn);
    return { ...socket, flipped: socket.flipped !== swaps };
  }
  if (socket.kind !== 'vertical') return socket;
  if (!pose.mirrored) return { ...socket, turn: grid.compose(socket, pose).turn };
  const { turn } = grid.compose({ turn: socket.turn - (mirrorTurn ?? 0) }, pose);
  return { ...socket, turn, mirrored: mirrorTurn === undefined };
}
