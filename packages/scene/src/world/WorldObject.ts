import { Box3, Group, Matrix4, type Object3DEventMap, Vector3, type Vector3Like } from 'three';
import {
  cellCount,
  cellIndex,
  cellPlace,
  entryOf,
  isWithin,
  type Placement,
  placer,
  type Table,
  tilesOf,
  type Vec3,
  type World,
} from '#model';
import type { Pieces, Surface } from '../pieces/pieces.ts';
import { Batches, type Instance } from './batches.ts';
import { type Cell, exitsOf } from './cell.ts';
import { PopIn } from './popIn.ts';
import { type Changes, type Layout, streamWorld } from './stream.ts';

const OPEN = -1;

/** A module as it is drawn. */
export interface Standing {
  surfaces: Surface[];
  matrix: Matrix4;
  instances: Instance[];
}

/**
 * A world in a three.js scene, drawn with one call for each material. It takes a whole world, or the changes of a
 * run as they come. Its origin is the lowest, north-western corner of the grid. It dispatches `change`
 * whenever it needs drawing again.
 */
export class WorldObject extends Group<Object3DEventMap & { change: object }> {
  /** The whole world that was last shown, ready to be saved; undefined while a run streams in. */
  world?: World;
  layout: Layout = { size: [0, 0, 0], seed: 0, palette: [] };
  readonly cellSize: Vector3;
  /** The modules that are drawn, by the cell that draws them. */
  readonly standing = new Map<number, Standing>();
  /** Whether new modules grow into place. They then need `update` on every frame. */
  popIn = false;

  private readonly batches: Batches;
  private readonly arrivals = new PopIn();
  private place: ReturnType<typeof placer> = () => undefined;
  /** A variant is `tile * 4 + turn`, which means the same under any palette. */
  private variantOfEntry: number[] = [];
  private variantOfCell = new Int32Array();
  private shownLayers = Infinity;

  /** The chunks of an endless world are drawn by `shared` batches, and not by their own. */
  constructor(
    readonly table: Table,
    private readonly pieces: Pieces,
    shared?: Batches,
  ) {
    super();
    this.batches = shared ?? new Batches(this);
    this.cellSize = new Vector3(...(table.cellSize ?? [1, 1, 1]));
  }

  /** The whole grid, in this object's own space. */
  get bounds(): Box3 {
    const min = new Vector3(...(this.layout.origin ?? []));
    const max = new Vector3(...this.layout.size).add(min);
    return new Box3(min.multiply(this.cellSize), max.multiply(this.cellSize));
  }

  /** The grids that it is made of, as an endless world is of its chunks. */
  get grids(): WorldObject[] {
    return [this];
  }

  /** How many layers are shown, from the ground up; the rest are cut away. */
  get visibleLayers(): number {
    return this.shownLayers;
  }

  set visibleLayers(count: number) {
    this.shownLayers = count;
    for (const [cell, standing] of this.standing) this.cut(cell, standing);
    this.dispatchEvent({ type: 'change' });
  }

  /** Shows a whole world, without holding up the page. Cells that it shares with the last one are left standing. */
  async show(world: World, signal?: AbortSignal): Promise<void> {
    const begin = (): void => {
      this.begin(world);
      this.world = world;
    };
    // A world that is shown later takes over.
    await streamWorld(world, { begin, apply: (changes) => this.world === world && this.apply(changes) }, signal);
  }

  /** Sets the grid and palette that later changes refer to. */
  begin({ size, seed, palette, origin }: Layout): void {
    const grid = ({ size, seed, origin }: Layout): string => [size, seed, origin].join();
    const layout = { size, seed, palette, origin };
    this.variantOfEntry = tilesOf(this.table, palette).map((tile, entry) => tile * 4 + palette[entry].turn);
    if (grid(layout) !== grid(this.layout)) {
      for (const cell of this.standing.keys()) this.vacate(cell);
      this.variantOfCell = new Int32Array(cellCount(size)).fill(OPEN);
    }
    this.layout = layout;
    this.world = undefined;
    this.place = placer(this.table, layout);
    this.dispatchEvent({ type: 'change' });
  }

  /** Fills the cells that were decided, and empties those that were opened again. */
  apply({ cells, values }: Changes): void {
    let hasChanged = false;
    cells.forEach((cell, index) => {
      const value = values[index];
      const variant = value < 0 ? OPEN : this.variantOfEntry[value];
      if (variant === this.variantOfCell[cell]) return;
      this.variantOfCell[cell] = variant;
      hasChanged = true;
      this.vacate(cell);
      const placement = value >= 0 && this.place(cell, value);
      if (placement) this.erect(cell, placement);
    });
    if (hasChanged) this.dispatchEvent({ type: 'change' });
  }

  /** Moves popping modules on to `now`, in milliseconds. */
  update(now = performance.now()): void {
    if (this.arrivals.isIdle) return;
    this.arrivals.update(now);
    this.dispatchEvent({ type: 'change' });
  }

  /** What stands at a place in the grid; undefined outside it, and while the cell is open. */
  cell(at: Vec3): Cell | undefined {
    const { size } = this.layout;
    const variant = isWithin(size, at) ? this.variantOfCell[cellIndex(size, ...at)] : OPEN;
    if (variant === OPEN) return undefined;
    const prototype = this.table.prototypes[variant >> 2];
    const { tags = [], walkable = [] } = prototype;
    const center = this.localToWorld(new Vector3(...at).addScalar(0.5).multiply(this.cellSize).add(this.bounds.min));
    return { ...entryOf(prototype, variant & 3), at, center, tags, walkable };
  }

  /** What stands at a point of the scene, wherever this object has been moved to. */
  cellAt(point: Vector3Like): Cell | undefined {
    const local = this.worldToLocal(new Vector3().copy(point));
    return this.cell(local.sub(this.bounds.min).divide(this.cellSize).floor().toArray());
  }

  /** The neighbours that one can walk to from a cell: those where two walkable faces touch. */
  exits(cell: Cell): Cell[] {
    return exitsOf(cell, this);
  }

  /** Empties the world and frees its buffers. The pieces, which other worlds may share, are left alone. */
  override dispose(): void {
    this.begin({ size: [0, 0, 0], seed: 0, palette: [] });
    if (this.batches.parent === this) this.batches.dispose();
    super.dispose();
  }

  private erect(cell: number, { entry, models, position }: Placement): void {
    const matrix = new Matrix4().makeRotationY((entry.turn * Math.PI) / 2).setPosition(...position);
    const surfaces = models.flatMap((model) => this.pieces.surfaces(model, entry.mirrored));
    const standing = { surfaces, matrix, instances: surfaces.map((surface) => this.batches.add(surface, matrix)) };
    this.standing.set(cell, standing);
    this.cut(cell, standing);
    if (this.popIn) this.arrivals.add(standing);
  }

  private vacate(cell: number): void {
    const standing = this.standing.get(cell);
    if (!standing) return;
    for (const { batch, id } of standing.instances) batch.vacate(id);
    this.arrivals.remove(standing);
    this.standing.delete(cell);
  }

  private cut(cell: number, { instances }: Standing): void {
    const isShown = cellPlace(this.layout.size, cell)[1] < this.shownLayers;
    for (const { batch, id } of instances) batch.setVisibleAt(id, isShown);
  }
}
