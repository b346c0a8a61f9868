import { Box3, type Raycaster, Vector3, type Vector3Like } from 'three';
import {
  cellCount,
  cellIndex,
  cellPlace,
  difference,
  entryOf,
  forEachCell,
  gridOf,
  isWithin,
  type Mark,
  type Placement,
  placer,
  planGridOf,
  sum,
  type Table,
  tilesOf,
  type Vec3,
  type World,
} from '#model';
import type { Batches } from '../drawing/batches.ts';
import { PopIn } from '../drawing/popIn.ts';
import type { Pieces } from '../pieces/pieces.ts';
import { type Cell, exitsOf } from './cell.ts';
import {
  type Collider,
  collidersOf,
  type Marker,
  markersOf,
  navigationGeometryOf,
  type Selection,
  type Triangles,
} from './game-data.ts';
import { type ModuleHit, pickIn } from './pick.ts';
import { type PlacedModule, placeModule, resize } from './placed-module.ts';
import { type Changes, type Layout, streamWorld } from './stream.ts';
import { WorldGroup } from './WorldGroup.ts';

const OPEN = -1;

/**
 * A world in a three.js scene, drawn in a few calls. It takes a whole world, or the changes of a run as they come. Its
 * origin is the lowest, north-western corner of the grid. It dispatches `change` whenever it needs drawing again.
 */
export class WorldObject extends WorldGroup {
  /** The whole world that was last shown, ready to be saved; undefined while a run streams in. */
  world?: World;
  layout: Layout = { size: [0, 0, 0], seed: 0, palette: [] };
  /** The modules that are drawn, by the cell that draws them. */
  readonly standing = new Map<number, PlacedModule>();

  private readonly arrivals = new PopIn();
  private place: ReturnType<typeof placer> = () => undefined;
  /** A variant is a prototype in one turn, which means the same under any palette. */
  private variantOfEntry: number[] = [];
  private variantOfCell = new Int32Array();
  private shownLayers = Infinity;
  private readonly extent = new Box3(new Vector3(), new Vector3());
  /** How many cells from the one that draws it a module may stretch, overhangs included. */
  private readonly reach: number;

  constructor(
    table: Table,
    private readonly pieces: Pieces,
    shared?: Batches,
  ) {
    super(table, shared);
    this.reach = table.prototypes.reduce((most, { size = [] }) => Math.max(most, ...size), 1);
  }

  /** The whole grid, in this object's own space. */
  get bounds(): Box3 {
    return this.extent.clone();
  }

  override get origin(): Vec3 {
    return this.layout.origin ?? super.origin;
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
    for (const cell of this.standing.keys()) this.draw(cell);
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
  begin({ size, seed, palette, origin, plan, marks }: Layout): void {
    const key = ({ size, seed, origin, plan }: Layout): string => JSON.stringify([size, seed, origin, plan]);
    const layout = { size, seed, palette, origin, plan, marks };
    this.grid = plan ? planGridOf(this.table, plan) : gridOf(this.table);
    const turnCount = this.grid.turns.length;
    this.variantOfEntry = tilesOf(this.table, palette).map((tile, entry) => tile * turnCount + palette[entry].turn);
    if (key(layout) !== key(this.layout)) {
      for (const cell of this.standing.keys()) this.vacate(cell);
      this.variantOfCell = new Int32Array(cellCount(size)).fill(OPEN);
    }
    this.reopenMarks(size, marks);
    const { min, max } = cellCount(size) > 0 ? this.grid.bounds(size, origin) : { min: size, max: size };
    this.extent.set(new Vector3(...min).multiply(this.cellSize), new Vector3(...max).multiply(this.cellSize));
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
    this.arrivals.update(now, (cell, scale) => {
      resize(this.standing.get(cell) as PlacedModule, scale);
      this.draw(cell);
    });
    this.dispatchEvent({ type: 'change' });
  }

  /** The index of the cell at a place, or -1 outside the grid. */
  indexOf(at: Vec3): number {
    return isWithin(this.layout.size, at) ? cellIndex(this.layout.size, ...at) : -1;
  }

  /** What stands at a place in the grid; undefined outside it, and while the cell is open. */
  cell(at: Vec3): Cell | undefined {
    const variant = this.variantOfCell[this.indexOf(at)] ?? OPEN;
    if (variant === OPEN) return undefined;
    const turnCount = this.grid.turns.length;
    const prototype = this.table.prototypes[Math.floor(variant / turnCount)];
    const { tags = [], walkable = [] } = prototype;
    const center = this.localToWorld(this.gridCenterOf(sum(at, this.origin)));
    return { ...entryOf(prototype, variant % turnCount), at, center, tags, walkable };
  }

  /** What stands at a point of the scene, wherever this object has been moved to. */
  cellAt(point: Vector3Like): Cell | undefined {
    return this.cell(difference(this.gridPlaceAt(this.worldToLocal(new Vector3().copy(point))), this.origin));
  }

  /** The neighbours that one can walk to from a cell: those where two walkable faces touch. */
  exits(cell: Cell): Cell[] {
    return exitsOf(cell, this);
  }

  /** The nearest module that a ray meets. Layers that are cut away let it through. */
  pick(raycaster: Raycaster): ModuleHit | undefined {
    return pickIn(this, raycaster);
  }

  /** Visits the modules that may reach into a box of this object's own space. */
  forEachModuleNear(box: Box3, visit: (placed: PlacedModule, cell: number) => void): void {
    const { size } = this.layout;
    const [min, max] = [box.min, box.max].map((end) => end.clone().divide(this.cellSize).toArray());
    for (const cells of this.grid.boxesNear(size, min, max, this.reach, this.origin))
      forEachCell(size, cells, (cell) => {
        const placed = this.standing.get(cell);
        if (placed) visit(placed, cell);
      });
  }

  /** The empty nodes of the modules, such as `Spawn`, where they stand in the scene. */
  markers(selection: Selection = {}): Marker[] {
    return markersOf(this, selection);
  }

  /** What a physics engine needs, in the scene's space: each model's collision shapes, or else the model itself. */
  colliders(selection: Selection = {}): Collider[] {
    return collidersOf(this, selection);
  }

  /** One mesh to build a navigation mesh from, in the scene's space: each model's `-navmesh`, or else its colliders. */
  navigationGeometry(): Triangles {
    return navigationGeometryOf(this);
  }

  /** Empties the world and frees its buffers. The pieces, which other worlds may share, are left alone. */
  override dispose(): void {
    this.begin({ size: [0, 0, 0], seed: 0, palette: [] });
    super.dispose();
  }

  /** A mark's model is drawn with its cell, so a cell that gains or loses one must be placed again. */
  private reopenMarks(size: Vec3, marks: Mark[] = []): void {
    const before = this.layout.marks ?? [];
    if (JSON.stringify(before) === JSON.stringify(marks)) return;
    for (const { at, model } of [...before, ...marks])
      if (model !== undefined && isWithin(size, at)) this.variantOfCell[cellIndex(size, ...at)] = OPEN;
  }

  private erect(cell: number, placement: Placement): void {
    this.standing.set(cell, placeModule(placement, this.pieces));
    this.draw(cell);
    if (this.popIn) this.arrivals.add(cell);
  }

  private vacate(cell: number): void {
    for (const instance of this.standing.get(cell)?.instances ?? []) this.batches.remove(instance);
    this.arrivals.remove(cell);
    this.standing.delete(cell);
  }

  /** Brings a module's instances up to date, or takes them away if its layer is cut. */
  private draw(cell: number): void {
    const isCut = cellPlace(this.layout.size, cell)[1] >= this.shownLayers;
    for (const instance of this.standing.get(cell)?.instances ?? []) {
      if (isCut) this.batches.remove(instance);
      else this.batches.place(instance);
    }
  }
}
