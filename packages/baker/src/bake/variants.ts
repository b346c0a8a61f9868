import {
  cellCount,
  cellIndex,
  cellPlace,
  EDGE,
  FACES,
  type Face,
  formatSocket,
  NORMALS,
  type Pose,
  parseSocket,
  poseFace,
  poseSocket,
  type Socket,
  type SocketInfo,
  TURNS,
  type Vec3,
} from '#model';
import { type KitModule, ONE_CELL } from '../schema/kit.ts';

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
}

/** One of a module's own faces, on one of its cells: its socket, or else the next cell of the same module. */
interface CellFace {
  own: Face;
  socket?: Socket;
  nextCell?: number;
}

function facesOf(module: KitModule, part: Vec3): CellFace[] {
  const { size = ONE_CELL } = module;
  return FACES.map((own, index) => {
    const axis = index >> 1;
    const next = part[axis] + NORMALS[own][axis];
    if (next >= 0 && next < size[axis]) return { own, nextCell: cellIndex(size, ...(part.with(axis, next) as Vec3)) };
    const labels = module.sockets?.[own] ?? EDGE;
    const label =
      typeof labels === 'string'
        ? labels
        : labels[cellIndex(size.with(axis, 1) as Vec3, ...(part.with(axis, 0) as Vec3))];
    return { own, socket: parseSocket(label) };
  });
}

/** Every cell of a module in every pose that it may take, with the parts of each pose tied to one another. */
export function variantsOf(name: string, module: KitModule, table: Record<string, SocketInfo>): Variant[] {
  const { size = ONE_CELL, turns = TURNS, walkable = [] } = module;
  const parts = Array.from({ length: cellCount(size) }, (_, cell) => cellPlace(size, cell));
  const faces = parts.map((part) => facesOf(module, part));

  function posed(mirrored: boolean, turn: number): Variant[] {
    const variants = parts.map((part) => ({ name, module, mirrored, turn, part, ports: {} }) as Variant);
    variants.forEach((variant, cell) => {
      for (const { own, socket, nextCell } of faces[cell]) {
        const mirrorTurn = socket?.kind === 'vertical' ? table[socket.id].mirror : undefined;
        variant.ports[poseFace(own, variant)] = {
          own,
          label: socket && formatSocket(poseSocket(socket, own, variant, mirrorTurn)),
          walkable: socket ? walkable.includes(own) : walkable.length > 0,
          partners: nextCell === undefined ? undefined : new Set([variants[nextCell]]),
        };
      }
    });
    return variants;
  }
  const allowed = TURNS.filter((turn) => turns.includes(turn));
  return (module.mirror ? [false, true] : [false]).flatMap((mirrored) =>
    allowed.flatMap((turn) => posed(mirrored, turn)),
  );
}
