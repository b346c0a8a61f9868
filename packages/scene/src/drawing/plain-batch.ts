import { Group, type Matrix4, Mesh, type Object3D } from 'three';
import type { Batch, Instance } from './batch.ts';

/** Gives each instance an object of its own. three.js has no other way to draw points and lines many times. */
export class PlainBatch implements Batch {
  readonly object = new Group();
  private readonly objects = new Map<Instance, Object3D>();

  place(instance: Instance, matrix: Matrix4): void {
    const { geometry, material, Drawer = Mesh } = instance.surface;
    const object = this.objects.get(instance) ?? new Drawer(geometry, material);
    if (!object.parent) this.object.add(object);
    this.objects.set(instance, object);
    matrix.decompose(object.position, object.quaternion, object.scale);
  }

  remove(instance: Instance): void {
    this.objects.get(instance)?.removeFromParent();
    this.objects.delete(instance);
  }

  dispose(): void {
    this.object.clear();
  }
}
