import { BufferAttribute, BufferGeometry, type Matrix4, Mesh, Sphere } from 'three';
import { cornersOf } from '../pieces/geometry.ts';
import type { Surface } from '../pieces/piece.ts';
import { type Batch, type Instance, prepared } from './batch.ts';

/** Where an instance lies in the buffers, and the matrix that it was written with. */
interface Slot {
  vertex: number;
  corner: number;
  matrix: Matrix4;
}

const sphere = new Sphere();

/** Draws surfaces that each occur once, by copying them into one geometry. That takes one call on any renderer. */
export class MergedBatch implements Batch {
  readonly object: Mesh;
  private readonly slots = new Map<Instance, Slot>();
  private readonly bounds = new Sphere();
  /** The first vertex and corner that nothing has used. What is removed leaves a gap until the buffers are full. */
  private vertex = 0;
  private corner = 0;

  constructor(private readonly first: Surface) {
    this.object = prepared(new Mesh(this.emptyGeometry(0, 0), first.material), first);
  }

  place(instance: Instance, matrix: Matrix4): void {
    const slot = this.slots.get(instance) ?? this.add(instance, matrix.clone());
    slot.matrix.copy(matrix);
    this.write(instance, slot);
  }

  remove(instance: Instance): void {
    const { corner } = this.slots.get(instance) as Slot;
    // Triangles whose corners are all one vertex draw nothing.
    upload(
      this.object.geometry.index as BufferAttribute,
      corner,
      new Uint32Array(cornersOf(instance.surface.geometry).length),
    );
    this.slots.delete(instance);
  }

  dispose(): void {
    this.object.geometry.dispose();
  }

  private add(instance: Instance, matrix: Matrix4): Slot {
    const { geometry } = instance.surface;
    const [vertices, corners] = [geometry.attributes.position.count, cornersOf(geometry).length];
    const own = this.object.geometry;
    if (this.vertex + vertices > own.attributes.position.count || this.corner + corners > cornersOf(own).length)
      this.repack(geometry);
    const slot = { vertex: this.vertex, corner: this.corner, matrix };
    this.vertex += vertices;
    this.corner += corners;
    this.object.geometry.setDrawRange(0, this.corner);
    this.slots.set(instance, slot);
    return slot;
  }

  /** Moves to buffers that are twice as large as all that must fit, and closes the gaps. */
  private repack(coming: BufferGeometry): void {
    const held = [...this.slots];
    const geometries = [coming, ...held.map(([{ surface }]) => surface.geometry)];
    const room = (count: (geometry: BufferGeometry) => number): number =>
      2 * geometries.reduce((sum, each) => sum + count(each), 0);
    this.dispose();
    this.object.geometry = this.emptyGeometry(
      room(({ attributes }) => attributes.position.count),
      room((each) => cornersOf(each).length),
    );
    this.vertex = this.corner = 0;
    for (const [instance, { matrix }] of held) this.write(instance, this.add(instance, matrix));
  }

  private emptyGeometry(vertices: number, corners: number): BufferGeometry {
    const geometry = new BufferGeometry().setIndex(new BufferAttribute(new Uint32Array(corners), 1));
    for (const [name, { itemSize }] of Object.entries(this.first.geometry.attributes))
      geometry.setAttribute(name, new BufferAttribute(new Float32Array(vertices * itemSize), itemSize));
    return Object.assign(geometry, { boundingSphere: this.bounds });
  }

  /** The matrix only moves and scales evenly, so it leaves directions as they are. */
  private write({ surface: { geometry } }: Instance, { vertex, corner, matrix }: Slot): void {
    const own = this.object.geometry;
    for (const [name, source] of Object.entries(geometry.attributes)) {
      const { array } = name === 'position' ? (source as BufferAttribute).clone().applyMatrix4(matrix) : source;
      upload(own.attributes[name] as BufferAttribute, vertex * source.itemSize, array);
    }
    upload(
      own.index as BufferAttribute,
      corner,
      cornersOf(geometry).map((each) => each + vertex),
    );
    this.bounds.union(sphere.copy(geometry.boundingSphere as Sphere).applyMatrix4(matrix));
  }
}

function upload(attribute: BufferAttribute, start: number, values: ArrayLike<number>): void {
  attribute.array.set(values, start);
  attribute.addUpdateRange(start, values.length);
  attribute.needsUpdate = true;
}
