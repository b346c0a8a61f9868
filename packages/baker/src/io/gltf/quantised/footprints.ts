// Modules that stack by a vertical socket have the same footprint, so one whose place is known gives away the other's.
import type { Node } from '@gltf-transform/core';
import { byAxis, parseSocket, posePoint, type Vec3 } from '#model';
import type { KitModule } from '../../../schema/kit.ts';

/** The bounds of a module's lowest or highest vertices. */
export interface Footprint {
  socket: number;
  turn: number;
  /** In the file's own space. */
  centre: Vec3;
  /** As it lies at turn 0 of its socket. */
  size: Vec3;
}

function pointsOf(top: Node): Vec3[] {
  const points: Vec3[] = [];
  top.traverse((node) => {
    const matrix = node.getWorldMatrix();
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const positions = primitive.getAttribute('POSITION');
      for (let vertex = 0; positions && vertex < positions.getCount(); vertex++) {
        const [x, y, z] = positions.getElement(vertex, [0, 0, 0]);
        points.push(byAxis((at) => matrix[at] * x + matrix[4 + at] * y + matrix[8 + at] * z + matrix[12 + at]));
      }
    }
  });
  return points;
}

const extreme = (points: Vec3[], pick: typeof Math.min): Vec3 =>
  points.reduce((a, b) => byAxis((axis) => pick(a[axis], b[axis])));

/** A footprint for each of a module's top and bottom that has a vertical socket. */
export function footprintsOf(node: Node, { sockets = {} }: KitModule, tolerance: number): Footprint[] {
  return (['top', 'bottom'] as const).flatMap((face) => {
    const socket = parseSocket(String(sockets[face]));
    const points = socket?.kind === 'vertical' ? pointsOf(node) : [];
    if (socket?.kind !== 'vertical' || points.length === 0) return [];
    const [, level] = extreme(points, face === 'top' ? Math.max : Math.min);
    const touching = points.filter(([, y]) => Math.abs(y - level) < tolerance);
    const [min, max] = [extreme(touching, Math.min), extreme(touching, Math.max)];
    const diagonal = posePoint([max[0] - min[0], 0, max[2] - min[2]], { turn: socket.turn });
    const centre = byAxis((axis) => (min[axis] + max[axis]) / 2);
    return { socket: socket.id, turn: socket.turn, centre, size: byAxis((axis) => Math.abs(diagonal[axis])) };
  });
}

const isSame = (a: Vec3, b: Vec3, tolerance: number): boolean => Math.hypot(a[0] - b[0], a[2] - b[2]) < tolerance;

/** Where a module with these footprints stands, if all `known` ones of the same socket and size agree on it. */
export function placeByFootprint(
  own: Footprint[],
  known: (Footprint & { place: Vec3 })[],
  tolerance: number,
): Vec3 | undefined {
  const places = own.flatMap(({ socket, turn, centre, size }) =>
    known
      .filter((other) => other.socket === socket && isSame(other.size, size, tolerance))
      .map((other) => {
        const fromPivot = byAxis((axis) => other.centre[axis] - other.place[axis]);
        const turned = posePoint(fromPivot, { turn: (turn - other.turn) & 3 });
        return byAxis((axis) => centre[axis] - turned[axis]);
      }),
  );
  return places.every((place) => isSame(place, places[0], tolerance)) ? places[0] : undefined;
}
