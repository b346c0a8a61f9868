import { BatchedMesh, type BufferGeometry, type Material, Matrix4, type Object3D, Sphere, Vector3 } from 'three';
import type { Surface } from '../pieces/pieces.ts';

/** One drawn copy of a surface. */
export interface Instance {
  batch: Batch;
  id: number;
}

const shifted = new Matrix4();

/**
 * A batched mesh that grows to hold what it is given. Matrices come in its parent's space, and are stored as measured
 * from its own position: the graphics card has too few digits for places that are far away.
 */
class Batch extends BatchedMesh {
  /** It only grows: working it out afresh would cost a pass over every instance for each frame of a run. */
  override boundingSphere = new Sphere();
  private readonly matrices = new Map<number, Matrix4>();
  private vertexRoom = 0;
  private indexRoom = 0;

  constructor(material: Material) {
    super(64, 0, 0, material);
    this.name = material.name;
    this.frustumCulled = false;
    this.sortObjects = material.transparent;
    this.castShadow = !material.transparent;
    this.receiveShadow = true;
  }

  learn(geometry: BufferGeometry): number {
    const vertices = geometry.attributes.position.count;
    const indices = geometry.index?.count ?? 0;
    if (vertices > this.unusedVertexCount || indices > this.unusedIndexCount) {
      this.vertexRoom = 2 * this.vertexRoom + vertices;
      this.indexRoom = 2 * this.indexRoom + indices;
      this.setGeometrySize(this.vertexRoom, this.indexRoom);
    }
    return this.addGeometry(geometry);
  }

  place(geometryId: number, matrix: Matrix4): Instance {
    if (this.instanceCount === this.maxInstanceCount) this.setInstanceCount(2 * this.maxInstanceCount);
    const id = this.addInstance(geometryId);
    this.matrices.set(id, matrix);
    this.settle(id, matrix);
    return { batch: this, id };
  }

  move(id: number, matrix: Matrix4): void {
    shifted.copy(matrix);
    for (let axis = 0; axis < 3; axis++) shifted.elements[12 + axis] -= this.position.getComponent(axis);
    this.setMatrixAt(id, shifted);
    this.boundingBox = null;
  }

  vacate(id: number): void {
    this.deleteInstance(id);
    this.matrices.delete(id);
    this.boundingBox = null;
  }

  measureFrom(anchor: Vector3): void {
    this.position.copy(anchor);
    this.boundingSphere.makeEmpty();
    for (const [id, matrix] of this.matrices) this.settle(id, matrix);
  }

  private settle(id: number, matrix: Matrix4): void {
    this.move(id, matrix);
    const sphere = new Sphere();
    this.getBoundingSphereAt(this.getGeometryIdAt(id), sphere);
    this.boundingSphere.union(sphere.applyMatrix4(shifted));
  }
}

/** Surfaces share a draw call when they share a material and a vertex layout. */
const batchKey = ({ geometry, material }: Surface): string =>
  [material.uuid, ...Object.entries(geometry.attributes).map(([name, { itemSize }]) => name + itemSize)].sort().join();

/** Draws any number of copies of surfaces, with one call for each material. */
export class Batches {
  /** The point of the parent's space round which drawing is most exact. */
  readonly anchor = new Vector3();
  private readonly batches = new Map<string, Batch>();
  private readonly homes = new Map<Surface, { batch: Batch; geometryId: number }>();

  constructor(readonly parent: Object3D) {}

  add(surface: Surface, matrix: Matrix4): Instance {
    const { batch, geometryId } = this.homes.get(surface) ?? this.house(surface);
    return batch.place(geometryId, matrix);
  }

  moveAnchor(to: Vector3): void {
    this.anchor.copy(to);
    for (const batch of this.batches.values()) batch.measureFrom(to);
  }

  dispose(): void {
    for (const batch of this.batches.values()) batch.removeFromParent().dispose();
    this.batches.clear();
    this.homes.clear();
  }

  private house(surface: Surface): { batch: Batch; geometryId: number } {
    const key = batchKey(surface);
    let batch = this.batches.get(key);
    if (!batch) {
      batch = new Batch(surface.material);
      batch.measureFrom(this.anchor);
      this.batches.set(key, batch);
      this.parent.add(batch);
    }
    const home = { batch, geometryId: batch.learn(surface.geometry) };
    this.homes.set(surface, home);
    return home;
  }
}
