import type { Pose } from '../grid/cell-shape.ts';
import { type Face, isSide } from '../grid/faces.ts';
import type { Grid } from '../grid/grid.ts';

/** How a socket behaves when its module turns, and what it meets. */
export type SocketKind = 'symmetric' | 'flippable' | 'vertical';

/** A parsed label. Only baking makes a `mirrored` vertical socket, which is written `7m_0`. */
export type Socket =
  | { kind: 'edge' }
  | { kind: 'symmetric'; id: number }
  | { kind: 'flippable'; id: number; flipped: boolean }
  | { kind: 'vertical'; id: number; turn: number; mirrored: boolean };

/** The label of a face that meets nothing. */
export const EDGE = '?';

/** Reads a label as people type it; undefined when it isn't one. */
export function parseSocket(label: string | number): Socket | undefined {
  const text = String(label).trim().toLowerCase();
  if (text === EDGE || text === '-1') return { kind: 'edge' };
  const match = /^(\d{1,9})(?:(s)|(f)|(m)?_([0-5]))?$/.exec(text);
  if (!match) return undefined;
  const [, digits, symmetric, flipped, mirrored, turn] = match;
  const id = Number(digits);
  if (symmetric) return { kind: 'symmetric', id };
  if (turn) return { kind: 'vertical', id, turn: Number(turn), mirrored: Boolean(mirrored) };
  return { kind: 'flippable', id, flipped: Boolean(flipped) };
}

/** The one spelling that tables and saved kits use. */
export function formatSocket(socket: Socket): string {
  switch (socket.kind) {
    case 'edge':
      return EDGE;
    case 'symmetric':
      return `${socket.id}s`;
    case 'flippable':
      return `${socket.id}${socket.flipped ? 'f' : ''}`;
    case 'vertical':
      return `${socket.id}${socket.mirrored ? 'm' : ''}_${socket.turn}`;
  }
}

/** The label that meets this one; undefined when nothing does. */
export function mateOf(label: string): string | undefined {
  const socket = parseSocket(label);
  if (!socket || socket.kind === 'edge') return undefined;
  return formatSocket(socket.kind === 'flippable' ? { ...socket, flipped: !socket.flipped } : socket);
}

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
