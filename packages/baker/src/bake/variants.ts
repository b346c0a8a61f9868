import {
  type Face,
  formatSocket,
  type Grid,
  type Pose,
  parseSocket,
  type SocketInfo,
  socketInPose,
  type Vec3,
} from '#model';
import { type KitModule, ONE_CELL } from '../schema/kit.ts';
import { cornersInPose, cornersOfPart, labelsOnFace, nextPart, partsOf } from '../schema/parts.ts';

/** One face of a variant. */
export interface Port {
  /** Which of the module's own faces it is. */
  own: Face;
  /** None inside a multi-cell module. */
  label?: string;
  walkable: boolean;
  /** The variants that may touch it whatever their sockets: the next part, or those of a listed pair. */
  partners?: Set<Variant>;
}

/** One cell of a module in one pose. */
export interface Variant extends Pose {
  name: string;
  module: KitModule;
  mirrored: boolean;
  part: Vec3;
  /** By the way they point once posed. */
  ports: Record<Face, Port>;
  /** Where they lie once posed: those of the bottom, and then those of the top. */
  corners?: string[];
}

/** Every cell of a module in every pose that it may take, with the parts of each pose tied to one another. */
export function variantsOf(grid: Grid, name: string, module: KitModule, table: Record<string, SocketInfo>): Variant[] {
  const { size = ONE_CELL, turns = grid.turns, walkable = [] } = module;
  const labels = grid.byFace((face) => labelsOnFace(grid, module, face));
  const parts = partsOf(size).map((part, index) => ({
    part,
    corners: cornersOfPart(grid, module, index),
    faces: grid.faces.map((own) => ({
      own,
      socket: parseSocket(labels[own].get(index) ?? ''),
      next: nextPart(grid, size, part, own),
    })),
  }));

  function posed(pose: Required<Pose>): Variant[] {
    const variants = parts.map(
      ({ part, corners }) =>
        ({ name, module, ...pose, part, ports: {}, corners: corners && cornersInPose(grid, corners, pose) }) as Variant,
    );
    for (const [index, { ports }] of variants.entries())
      for (const { own, socket, next } of parts[index].faces) {
        const mirrorTurn = socket?.kind === 'vertical' ? table[socket.id].mirror : undefined;
        ports[grid.poseFace(own, pose)] = {
          own,
          label: socket && formatSocket(socketInPose(grid, socket, own, pose, mirrorTurn)),
          walkable: socket ? walkable.includes(own) : walkable.length > 0,
          partners: next === undefined ? undefined : new Set([variants[next]]),
        };
      }
    return variants;
  }
  const allowed = grid.turns.filter((turn) => turns.includes(turn));
  return (module.mirror ? [false, true] : [false]).flatMap((mirrored) =>
    allowed.flatMap((turn) => posed({ mirrored, turn })),
  );
}
