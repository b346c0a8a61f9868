import type { Matrix4, Mesh, Object3D } from 'three';
import type { Surface } from '../pieces/piece.ts';

/** One drawn copy of a surface. */
export interface Instance {
  readonly surface: Surface;
  /** Where it stands, in the world's own space. */
  readonly matrix: Matrix4;
  /** A passing move on top of that, such as popping in. */
  effect?: Matrix4;
  /** No other instance has its surface, as with a module that is bent to its cell. */
  readonly isUnique?: boolean;
}

/** One way to draw many instances. Its object stands at the anchor of its `Batches`, and matrices are measured from there. */
export interface Batch {
  readonly object: Object3D;
  /** Adds an instance, or moves one that it has. */
  place(instance: Instance, matrix: Matrix4): void;
  remove(instance: Instance): void;
  dispose(): void;
}

/** How many instances a batch has room for at first. It doubles whenever it is full. */
export const FIRST_CAPACITY = 64;

/** Gives a batch's mesh the settings that they all share. */
export function prepared<T extends Mesh>(mesh: T, { material }: Surface): T {
  return Object.assign(mesh, {
    name: material.name,
    frustumCulled: false,
    castShadow: !material.transparent,
    receiveShadow: true,
  });
}
