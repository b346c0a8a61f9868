import {
  byAxis,
  cellCount,
  cellIndex,
  cellPlace,
  EDGE,
  FACES,
  type Face,
  formatSocket,
  isWithin,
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
import { type KitModule, ONE_CELL } from '../kit/kit.ts';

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

function labelAt({ sockets, size = ONE_CELL }: KitModule, part: Vec3, face: Face): string {
  const labels = sockets?.[face] ?? EDGE;
  if (typeof labels === 'string') return labels;
  const across = FACES.indexOf(face) >> 1;
  return labels[cellIndex(size.with(across, 1) as Vec3, ...(part.with(across, 0) as Vec3))];
}

/** Every cell of a module in every pose that it may take, with the parts of each pose tied to one another. */
export function variantsOf(name: string, module: KitModule, table: Record<string, SocketInfo>): Variant[] {
  const { size = ONE_CELL, turns = TURNS, walkable = [] } = module;
  const cells = Array.from({ length: cellCount(size) }, (_, cell) => {
    const part = cellPlace(size, cell);
    const faces = FACES.map((own) => {
      const next = byAxis((axis) => part[axis] + NORMALS[own][axis]);
      if (isWithin(size, next)) return { own, nextCell: cellIndex(size, ...next) };
      return { own, socket: parseSocket(labelAt(module, part, own)) as Socket };
    });
    return { part, faces };
  });
  const variants: Variant[] = [];
  for (const mirrored of module.mirror ? [false, true] : [false])
    for (const turn of TURNS.filter((each) => turns.includes(each))) {
      const parts = cells.map(({ part }) => ({ name, module, mirrored, turn, part, ports: {} }) as Variant);
      for (const [cell, variant] of parts.entries())
        for (const { own, socket, nextCell } of cells[cell].faces) {
          const mirrorTurn = socket?.kind === 'vertical' ? table[socket.id].mirror : undefined;
          variant.ports[poseFace(own, variant)] = {
            own,
            label: socket && formatSocket(poseSocket(socket, own, variant, mirrorTurn)),
            walkable: socket ? walkable.includes(own) : walkable.length > 0,
            partners: nextCell === undefined ? undefined : new Set([parts[nextCell]]),
          };
        }
      variants.push(...parts);
    }
  return variants;
}
