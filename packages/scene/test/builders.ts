import { expose } from 'comlink';
import { BatchedMesh, BoxGeometry, Group, Matrix4, Mesh, MeshStandardMaterial, type Object3D, Vector3 } from 'three';
import type { Prototype, Table } from '#model';
import { ChunkSource } from '../src/endless/source.ts';
import { Session } from '../src/generation/session.ts';
import { Pieces } from '../src/index.ts';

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
  const rules = { weights: prototypes.map(() => 1), allowed: { east: all, top: all, south: all } };
  return { format: 'mortise-table', version: 1, prototypes, rules, ...rest };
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
    if (!(node instanceof BatchedMesh))
      return take(
        node,
        node.matrixWorld,
        isFlipped,
        0,
        (node.geometry.index ?? node.geometry.attributes.position).count,
      );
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

/** Stands in for a web worker: the real session, on this thread, behind a real message channel. */
export class LocalWorker extends EventTarget {
  static all: LocalWorker[] = [];
  isEnded = false;
  isDeaf = false;
  received: unknown[] = [];
  private readonly channel = new MessageChannel();

  constructor(url?: URL) {
    super();
    LocalWorker.all.push(this);
    expose(url?.href.includes('endless.worker') ? new ChunkSource() : new Session(), this.channel.port2);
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
