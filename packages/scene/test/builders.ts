import { expose } from 'comlink';
import {
  BatchedMesh,
  BoxGeometry,
  Group,
  InstancedMesh,
  Matrix4,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  Vector3,
} from 'three';
import { entryOf, gridOf, type Prototype, type Table, type Vec3 } from '#model';
import { Pieces, WorldObject } from '../src/index.ts';
import { Service, type ServiceOptions } from '../src/worker/service.ts';

const STONE = new MeshStandardMaterial({ name: 'stone' });
export const WOOD = new MeshStandardMaterial({ name: 'wood' });

/** A box between two corners, measured from the middle of a cell's floor. */
export function block(low: number[], high: number[], material = STONE) {
  const [min, max] = [new Vector3(...low), new Vector3(...high)];
  const mesh = new Mesh(new BoxGeometry(...max.clone().sub(min)), material);
  mesh.position.lerpVectors(min, max, 0.5);
  return mesh;
}

export const piecesOf = (parts: Record<string, Object3D[]>) =>
  new Pieces(
    new Group().add(...Object.entries(parts).map(([name, all]) => Object.assign(new Group(), { name }).add(...all))),
  );

/** A table in which anything may stand beside anything. */
export function freeTable(prototypes: Prototype[], rest: Partial<Table> = {}): Table {
  const all = prototypes.map(() => [...prototypes.keys()]);
  const allowed = Object.fromEntries(gridOf(rest).forwardFaces.map((face) => [face, all]));
  const rules = { grid: rest.grid, weights: prototypes.map(() => 1), allowed };
  return { format: 'mortise-table', version: 1, prototypes, rules, ...rest };
}

/** Every prototype in each of its turns. */
export const paletteOf = ({ prototypes }: Table) =>
  prototypes.flatMap((prototype) => prototype.turns.map((turn) => entryOf(prototype, turn)));

/** An object that shows these entries of the table's whole palette. */
export async function objectOf(table: Table, pieces: Pieces, size: Vec3, cells: number[], origin?: Vec3) {
  const object = new WorldObject(table, pieces);
  await object.show({ format: 'mortise-world', version: 1, size, seed: 0, cells, palette: paletteOf(table), origin });
  return object;
}

/** Every triangle that an object shows, as its corners in the scene's space, in the order that faces the viewer. */
export function trianglesOf(root: Object3D) {
  const triangles: Vector3[][] = [];
  const take = ({ geometry }: Mesh, matrix: Matrix4, isFlipped: boolean, start: number, count: number) => {
    const corner = (at: number) =>
      new Vector3()
        .fromBufferAttribute(geometry.attributes.position, geometry.index?.getX(at) ?? at)
        .applyMatrix4(matrix);
    for (let at = start; at < start + count; at += 3)
      triangles.push((isFlipped ? [0, 2, 1] : [0, 1, 2]).map((next) => corner(at + next)));
  };
  root.updateMatrixWorld(true);
  root.traverse((node) => {
    if (!(node instanceof Mesh)) return;
    // three.js flips the winding for a reflected object, but never for a reflected instance.
    const isFlipped = node.matrixWorld.determinant() < 0;
    const whole = (node.geometry.index ?? node.geometry.attributes.position).count;
    if (node instanceof InstancedMesh) {
      for (let id = 0; id < node.count; id++)
        take(node, node.getMatrixAt(id, new Matrix4()).premultiply(node.matrixWorld), isFlipped, 0, whole);
      return;
    }
    if (!(node instanceof BatchedMesh)) return take(node, node.matrixWorld, isFlipped, 0, whole);
    for (let id = 0, left = node.instanceCount; left > 0; id++) {
      if (!(node as unknown as { _instanceInfo: { active: boolean }[] })._instanceInfo[id].active) continue;
      left--;
      const { start, count } = node.getGeometryRangeAt(node.getGeometryIdAt(id)) as { start: number; count: number };
      const matrix = node.getMatrixAt(id, new Matrix4()).premultiply(node.matrixWorld);
      if (node.getVisibleAt(id)) take(node, matrix, isFlipped, start, count);
    }
  });
  return triangles;
}

/** The same for equal pictures, whatever the order of the triangles and whichever corner each begins at. */
export const pictureOf = (root: Object3D) =>
  trianglesOf(root)
    .map((corners) =>
      corners.map((corner) =>
        corner
          .toArray()
          .map((value) => Math.round(value * 1000) + 0)
          .join(),
      ),
    )
    .map(
      (corners) => [0, 1, 2].map((first) => [0, 1, 2].map((next) => corners[(first + next) % 3]).join(' ')).sort()[0],
    )
    .sort();

/** Stands in for a web worker: the real service, on this thread, behind a real message channel. */
export class LocalWorker extends EventTarget {
  static all: LocalWorker[] = [];
  isEnded = false;
  isDeaf = false;
  received: unknown[] = [];
  private readonly channel = new MessageChannel();

  constructor(_url?: URL, options?: ServiceOptions) {
    super();
    LocalWorker.all.push(this);
    expose(new Service(options), this.channel.port2);
    this.channel.port1.onmessage = ({ data }) => this.dispatchEvent(new MessageEvent('message', { data }));
  }

  postMessage(message: unknown) {
    this.received.push(message);
    if (!this.isDeaf) this.channel.port1.postMessage(message);
  }

  crash(message: string) {
    this.dispatchEvent(Object.assign(new Event('error'), { message }));
  }

  terminate() {
    this.isEnded = true;
    this.channel.port1.close();
  }
}
