import { BatchedMesh, type BufferGeometry, type Matrix4, Sphere } from 'three';
import { cornersOf } from '../pieces/geometry.ts';
import type { Surface } from '../pieces/piece.ts';
import { type Batch, FIRST_CAPACITY, type Instance, prepared } from './batch.ts';

const sphere = new Sphere();

/** Draws every surface of one material in one call, where the renderer has `WEBGL_multi_draw`. */
export class MultiDrawBatch implements Batch {
  readonly object: BatchedMesh;
  /** It only grows: working it out afresh would cost a pass over every instance for each frame of a run. */
  private readonly bounds = new Sphere();
  private readonly geometryIds = new Map<BufferGeometry, number>();
  private readonly ids = new Map<Instance, number>();
  private vertexRoom = 0;
  private indexRoom = 0;

  constructor(first: Surface) {
    this.object = prepared(new BatchedMesh(FIRST_CAPACITY, 0, 0, first.material), first);
    this.object.sortObjects = first.material.transparent;
    this.object.boundingSphere = this.bounds;
  }

  place(instance: Instance, matrix: Matrix4): void {
    this.object.setMatrixAt(this.ids.get(instance) ?? this.add(instance), matrix);
    this.object.boundingBox = null;
    this.bounds.union(sphere.copy(instance.surface.geometry.boundingSphere as Sphere).applyMatrix4(matrix));
  }

  remove(instance: Instance): void {
    this.object.deleteInstance(this.ids.get(instance) as number);
    this.object.boundingBox = null;
    this.ids.delete(instance);
  }

  dispose(): void {
    this.object.dispose();
  }

  private add(instance: Instance): number {
    const { object } = this;
    const { geometry } = instance.surface;
    if (object.instanceCount === object.maxInstanceCount) object.setInstanceCount(2 * object.maxInstanceCount);
    const id = object.addInstance(this.geometryIds.get(geometry) ?? this.addGeometry(geometry));
    this.ids.set(instance, id);
    return id;
  }

  private addGeometry(geometry: BufferGeometry): number {
    const { object } = this;
    const [vertices, indices] = [geometry.attributes.position.count, cornersOf(geometry).length];
    if (vertices > object.unusedVertexCount || indices > object.unusedIndexCount) {
      this.vertexRoom = 2 * this.vertexRoom + vertices;
      this.indexRoom = 2 * this.indexRoom + indices;
      object.setGeometrySize(this.vertexRoom, this.indexRoom);
    }
    const id = object.addGeometry(geometry);
    this.geometryIds.set(geometry, id);
    return id;
  }
}
