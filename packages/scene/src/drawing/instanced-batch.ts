import { Group, InstancedMesh, Matrix4 } from 'three';
import type { Surface } from '../pieces/piece.ts';
import { type Batch, FIRST_CAPACITY, type Instance, prepared } from './batch.ts';

const lastMatrix = new Matrix4();

/** Draws every instance of one surface in one call, on any renderer. */
export class InstancedBatch implements Batch {
  readonly object = new Group();
  private mesh: InstancedMesh;
  private readonly instances: Instance[] = [];
  private readonly indices = new Map<Instance, number>();

  constructor(private readonly surface: Surface) {
    this.mesh = this.addMesh(FIRST_CAPACITY);
  }

  place(instance: Instance, matrix: Matrix4): void {
    if (!this.indices.has(instance)) {
      if (this.instances.length === this.mesh.instanceMatrix.count) this.grow();
      this.indices.set(instance, this.instances.push(instance) - 1);
    }
    this.mesh.setMatrixAt(this.indices.get(instance) as number, matrix);
    this.markChanged();
  }

  /** The last instance fills the gap. */
  remove(instance: Instance): void {
    const { instances, indices, mesh } = this;
    const index = indices.get(instance) as number;
    const last = instances[instances.length - 1];
    mesh.getMatrixAt(instances.length - 1, lastMatrix);
    mesh.setMatrixAt(index, lastMatrix);
    instances[index] = last;
    instances.pop();
    indices.set(last, index).delete(instance);
    this.markChanged();
  }

  dispose(): void {
    this.mesh.dispose();
  }

  private markChanged(): void {
    const { length } = this.instances;
    Object.assign(this.mesh, { count: length, visible: length > 0, boundingBox: null, boundingSphere: null });
    this.mesh.instanceMatrix.needsUpdate = true;
  }

  /** `WebGPURenderer` builds the size of the buffer into a mesh's shader, so more room takes a new mesh. */
  private grow(): void {
    const full = this.mesh;
    this.mesh = this.addMesh(2 * full.instanceMatrix.count);
    this.mesh.instanceMatrix.set(full.instanceMatrix.array);
    full.removeFromParent().dispose();
  }

  private addMesh(capacity: number): InstancedMesh {
    const { surface } = this;
    const mesh = prepared(new InstancedMesh(surface.geometry, surface.material, capacity), surface);
    this.object.add(mesh);
    return mesh;
  }
}
