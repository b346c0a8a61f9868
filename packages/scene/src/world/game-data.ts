// What a game reads from a world besides its picture. All of it is in the scene's space.
import { type BufferGeometry, type Matrix4, Quaternion, Vector3 } from 'three';
import { cellPlace, collisionShapeOf, type Vec3 } from '#model';
import { cornersOf } from '../pieces/geometry.ts';
import type { Piece, Shape } from '../pieces/piece.ts';
import type { WorldObject } from './WorldObject.ts';

/** Which of a world's markers or colliders are wanted. With neither key, all are. */
export interface Selection {
  /** The artist's name for the node. `Spawn` also finds `Spawn.001`, as Blender names its copies. */
  name?: string | RegExp;
  /** The cell of the module. A multi-cell module goes by its first part. */
  at?: Vec3;
}

/** Where something in a world comes from. */
interface Source {
  name: string;
  module: string;
  at: Vec3;
}

/** An empty node of a module, such as `Spawn` or `DoorHinge`. */
export interface Marker extends Source {
  position: Vector3;
  /** In a mirrored module, the marker's y and z axes are mirrored with it. */
  quaternion: Quaternion;
  /** The artist's custom properties. */
  extras: Record<string, unknown>;
}

/** Three numbers for each vertex, and three indices for each triangle. */
export interface Triangles {
  vertices: Float32Array;
  indices: Uint32Array;
}

/** Something to bump into. The vertices of a `convex` one are to be wrapped in their hull. */
export interface Collider extends Source, Triangles {
  shape: 'convex' | 'trimesh';
}

interface Placed {
  piece: Piece;
  matrix: Matrix4;
  module: string;
  at: Vec3;
}

function placedPieces(world: WorldObject, only?: Vec3): Placed[] {
  world.updateWorldMatrix(true, false);
  const cells = only ? [world.indexOf(only)] : [...world.standing.keys()].sort((a, b) => a - b);
  return cells.flatMap((cell) => {
    const { module = '', pieces = [] } = world.standing.get(cell) ?? {};
    const at = cellPlace(world.layout.size, cell);
    return pieces.map(({ piece, matrix }) => ({
      piece,
      matrix: matrix.clone().premultiply(world.matrixWorld),
      module,
      at,
    }));
  });
}

const isNamed =
  (wanted: Selection['name'] = /^/) =>
  ({ name }: { name: string }): boolean =>
    wanted instanceof RegExp ? name.search(wanted) >= 0 : [name, name.replace(/\.\d+$/, '')].includes(wanted);

export const markersOf = (world: WorldObject, selection: Selection): Marker[] =>
  placedPieces(world, selection.at).flatMap(({ piece, matrix, ...source }) =>
    piece.markers.filter(isNamed(selection.name)).map(({ name, extras, matrix: own }) => {
      const [position, quaternion] = [new Vector3(), new Quaternion()];
      matrix.clone().multiply(own).decompose(position, quaternion, new Vector3());
      return { name, ...source, position, quaternion, extras };
    }),
  );

function merged(parts: { geometry: BufferGeometry; matrix: Matrix4 }[]): Triangles {
  const total = (count: (geometry: BufferGeometry) => number): number =>
    parts.reduce((sum, { geometry }) => sum + count(geometry), 0);
  const vertices = new Float32Array(3 * total(({ attributes }) => attributes.position.count));
  const indices = new Uint32Array(total((geometry) => cornersOf(geometry).length));
  const point = new Vector3();
  let [vertex, corner] = [0, 0];
  for (const { geometry, matrix } of parts) {
    const { position } = geometry.attributes;
    for (const index of cornersOf(geometry)) indices[corner++] = vertex + index;
    for (let item = 0; item < position.count; item++)
      point
        .fromBufferAttribute(position, item)
        .applyMatrix4(matrix)
        .toArray(vertices, 3 * vertex++);
  }
  return { vertices, indices };
}

/** A piece's collision shapes, or where it has none, what it draws, under the module's name. */
const shapesOf = ({ piece, module }: Placed): Shape[] =>
  piece.collisionShapes.length > 0
    ? piece.collisionShapes
    : piece.surfaces.map(({ geometry }) => ({ name: module, geometry }));

export const collidersOf = (world: WorldObject, selection: Selection): Collider[] =>
  placedPieces(world, selection.at).flatMap((placed) => {
    const { piece, matrix, module, at } = placed;
    return shapesOf(placed)
      .filter(isNamed(selection.name))
      .map(({ name, geometry }) => {
        const shape = (piece.collisionShapes.length > 0 && collisionShapeOf(name)) || 'trimesh';
        return { name, module, at, shape, ...merged([{ geometry, matrix }]) };
      });
  });

export const navigationGeometryOf = (world: WorldObject): Triangles =>
  merged(
    placedPieces(world).flatMap((placed) => {
      const { piece, matrix } = placed;
      const shapes = piece.navigationMeshes.length > 0 ? piece.navigationMeshes : shapesOf(placed);
      return shapes.map(({ geometry }) => ({ geometry, matrix }));
    }),
  );
