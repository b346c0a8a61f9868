import type { Kit, KitModule } from '#baker';
import { faceArea, ONE_CELL } from '#kit';
import {
  byAxis,
  cellIndex,
  cellPlace,
  EDGE,
  FACES,
  type Face,
  NORMALS,
  parseSocket,
  type Socket,
  type Vec3,
} from '#model';

/** A place for one socket: a module's own face and, on a multi-cell module, one cell of it. */
export interface Spot {
  module: string;
  face: Face;
  /** By rising cell index. Left out, it is the whole face in an edit and the first cell in a question. */
  cell?: number;
}

export const sizeOf = (module: KitModule): Vec3 => module.size ?? ONE_CELL;

/** One label for each cell of a face. */
export function labelsOn(module: KitModule, face: Face): string[] {
  const labels = module.sockets?.[face] ?? EDGE;
  return Array.isArray(labels) ? labels : Array(faceArea(sizeOf(module), face)).fill(labels);
}

export const labelAt = (kit: Kit, { module, face, cell = 0 }: Spot): string =>
  labelsOn(kit.modules[module], face)[cell];

/** Reads a label of a kit that has been accepted, and so has no bad ones. */
export const socketOf = (label: string): Socket => parseSocket(label) as Socket;

export function idOf(label: string): number | undefined {
  const socket = socketOf(label);
  return socket.kind === 'edge' ? undefined : socket.id;
}

/** The size of the layer of cells that lies along a face. */
const layerOf = (size: Vec3, face: Face): Vec3 => byAxis((axis) => (NORMALS[face][axis] ? 1 : size[axis]));

/** Which part of a module lies behind one cell of its face. */
export function partAt(size: Vec3, face: Face, cell = 0): Vec3 {
  const place = cellPlace(layerOf(size, face), cell);
  return byAxis((axis) => (NORMALS[face][axis] > 0 ? size[axis] - 1 : place[axis]));
}

/** Which cell of a face lies before one part of a module. */
export const cellAt = (size: Vec3, face: Face, part: Vec3): number =>
  cellIndex(layerOf(size, face), ...byAxis((axis) => (NORMALS[face][axis] ? 0 : part[axis])));

/** Every spot of a kit, with its label. */
export const spotsOf = (kit: Kit): (Required<Spot> & { label: string })[] =>
  Object.entries(kit.modules).flatMap(([name, module]) =>
    FACES.flatMap((face) => labelsOn(module, face).map((label, cell) => ({ module: name, face, cell, label }))),
  );
