import { Group, type Object3DEventMap, Vector3 } from 'three';
import { type Grid, gridOf, type Table, type Vec3 } from '#model';
import { Batches, type Renderer } from '../drawing/batches.ts';

/** What finite and endless worlds share: a kit's grid in a three.js scene, and the batches that draw on it. */
export abstract class WorldGroup extends Group<Object3DEventMap & { change: object }> {
  /** The kit's grid, or that of the plan that the world stands on. */
  grid: Grid;
  /** The length of a cell along each axis, in this object's own space. */
  readonly cellSize: Vector3;
  /** Whether new modules grow into place. They then need `update` on every frame. */
  popIn = false;
  protected readonly batches: Batches;

  /** The chunks of an endless world are drawn by `shared` batches, and not by their own. */
  constructor(
    readonly table: Table,
    shared?: Batches,
  ) {
    super();
    this.grid = gridOf(table);
    this.cellSize = new Vector3(...this.grid.scaleOf(table.cellSize));
    this.batches = shared ?? new Batches(this);
  }

  /** Where cell 0, 0, 0 lies on the grid. Only a window of an endless world lies elsewhere than at 0, 0, 0. */
  get origin(): Vec3 {
    return [0, 0, 0];
  }

  /** Chooses the way of drawing that suits a renderer. Without this call, that happens during the first frame. */
  prepareFor(renderer: Renderer): void {
    this.batches.suit(renderer);
  }

  /** The place on the grid that holds a point of this object's own space. */
  gridPlaceAt(point: Vector3): Vec3 {
    return this.grid.cellAt(point.clone().divide(this.cellSize).toArray());
  }

  /** The middle of a place on the grid, in this object's own space. */
  gridCenterOf(place: Vec3): Vector3 {
    return new Vector3(...this.grid.centre(place)).multiply(this.cellSize);
  }

  /** Frees the buffers. The pieces, which other worlds may share, are left alone. */
  override dispose(): void {
    if (this.batches.parent === this) this.batches.dispose();
    // All that `Object3D.dispose` does, which three.js has only from 0.186 on.
    this.dispatchEvent({ type: 'dispose' });
  }
}
