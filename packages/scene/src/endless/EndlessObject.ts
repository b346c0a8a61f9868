import { Box3, Vector3, type Vector3Like } from 'three';
import { InputError, type Recipe, type Table, type Vec3 } from '#model';
import type { Pieces } from '../pieces/pieces.ts';
import { type Cell, exitsOf } from '../world/cell.ts';
import { WorldGroup } from '../world/WorldGroup.ts';
import { WorldObject } from '../world/WorldObject.ts';
import { CHUNK, chunkKey, chunksAround, distanceTo, type Spot } from './chunks.ts';
import { ChunkPool, type PoolOptions } from './pool.ts';

const WIDEST_RADIUS = 256;
/** In cells. A chunk is kept this far past the radius, so that pacing to and fro loads nothing twice. */
const SLACK = CHUNK / 2;
/** In cells: how far the viewer may go from the point that modules are measured from, before that point follows. */
const LEASH = 512;

const refuse = (reason: string): Promise<never> => Promise.reject(new InputError(reason));

/** How much of an endless world is kept, and who solves it. */
export interface EndlessOptions extends PoolOptions {
  /** How far the world reaches round the viewer, in cells: 48 by default, and 256 at most. */
  radius?: number;
}

/**
 * An endless world in a three.js scene, drawn in a few calls. It streams in the chunks round the point
 * that it follows, nearest first, and drops those left behind. Its origin is the low corner of cell 0, 0, 0. It
 * dispatches `change` whenever it needs drawing again.
 */
export class EndlessObject extends WorldGroup {
  /** As in the options. A change takes effect at the next `follow`. */
  radius: number;

  private readonly pool: ChunkPool;
  private readonly chunks = new Map<string, { at: Spot; object: WorldObject }>();
  /** By worker: the chunk that it is on. One that fails stays here. */
  private jobs = new Map<number, Promise<void>>();
  private streaming = Promise.resolve();
  private isStreaming = false;
  private viewer: Spot = [0, 0];
  private height = 0;

  /** As with `generate`, a recipe takes the place of the table's own. Nothing is solved until `follow`. */
  constructor(
    table: Table,
    private readonly pieces: Pieces,
    recipe?: Recipe,
    { radius = 48, ...options }: EndlessOptions = {},
  ) {
    super(table);
    this.radius = radius;
    this.pool = new ChunkPool(table, recipe, options);
  }

  /** In this object's own space: no sides, and no height until a chunk has come. */
  get bounds(): Box3 {
    return new Box3(
      new Vector3(-Infinity, 0, -Infinity),
      new Vector3(Infinity, this.height * this.cellSize.y, Infinity),
    );
  }

  /** The chunks that are on show. */
  get grids(): WorldObject[] {
    return Array.from(this.chunks.values(), ({ object }) => object);
  }

  /**
   * Centres the world on a point of the scene; cheap enough for every frame. The promise, which is new only when more
   * chunks are needed after a rest, resolves when all within the radius are shown. It rejects with a `NoWorldError` for a
   * kit that cannot go on for ever, an `InputError` for a bad recipe, radius or point, or a worker's crash; `dispose` clears that.
   */
  follow(point: Vector3Like): Promise<void> {
    if (!(this.radius >= 0 && this.radius <= WIDEST_RADIUS))
      return refuse(`The radius must be from 0 to ${WIDEST_RADIUS} cells, not ${this.radius}.`);
    const local = this.worldToLocal(new Vector3().copy(point)).setY(0);
    const [x, , z] = this.gridPlaceAt(local);
    if (!Number.isSafeInteger(Math.round(Math.hypot(x, z))))
      return refuse(`The point to follow is out of reach, at cell ${x}, ${z}.`);
    this.viewer = [x, z];
    for (const { at } of this.chunks.values()) if (this.isFar(at)) this.drop(at);
    if (local.clone().sub(this.batches.anchor).divide(this.cellSize).length() > LEASH) this.batches.moveAnchor(local);
    if (this.assign() && !this.isStreaming) this.streaming = this.stream();
    return this.streaming;
  }

  /** Moves popping modules on to `now`, in milliseconds. */
  update(now = performance.now()): void {
    for (const grid of this.grids) grid.update(now);
  }

  /** What stands at a place; undefined where no chunk is on show. */
  cell(at: Vec3): Cell | undefined {
    const chunk = this.chunks.get(chunkKey([at[0], at[2]]));
    const cell = chunk?.object.cell([at[0] - chunk.at[0], at[1], at[2] - chunk.at[1]]);
    return cell && { ...cell, at };
  }

  /** What stands at a point of the scene, wherever this object has been moved to. */
  cellAt(point: Vector3Like): Cell | undefined {
    return this.cell(this.gridPlaceAt(this.worldToLocal(new Vector3().copy(point))));
  }

  /** The neighbours that one can walk to from a cell: those where two walkable faces touch. */
  exits(cell: Cell): Cell[] {
    return exitsOf(cell, this);
  }

  /** Empties the world, ends its workers and frees its buffers. A later `follow` begins again. */
  override dispose(): void {
    this.jobs = new Map();
    this.isStreaming = false;
    this.pool.dispose();
    for (const { at } of this.chunks.values()) this.drop(at);
    super.dispose();
  }

  private isFar(chunk: Spot): boolean {
    return distanceTo(chunk, this.viewer) > this.radius + SLACK;
  }

  /** Gives each idle worker the nearest of its chunks that is missing, and says whether any is now at work. */
  private assign(): boolean {
    for (const at of chunksAround(this.viewer, this.radius)) {
      const worker = this.pool.workerFor(at);
      if (this.jobs.has(worker) || this.chunks.has(chunkKey(at))) continue;
      const job = this.load(at, worker);
      // `stream` reports a failure, though it may be waiting for another worker just then.
      job.catch(() => {});
      this.jobs.set(worker, job);
    }
    return this.jobs.size > 0;
  }

  private async stream(): Promise<void> {
    const { jobs } = this;
    this.isStreaming = true;
    do {
      await Promise.race(jobs.values()).catch((error) => {
        if (jobs === this.jobs) throw error;
      });
      if (jobs !== this.jobs) return;
    } while (this.assign());
    this.isStreaming = false;
  }

  private async load(at: Spot, worker: number): Promise<void> {
    const { jobs } = this;
    const world = await this.pool.solve(at);
    if (jobs === this.jobs && !this.isFar(at)) {
      const object = new WorldObject(this.table, this.pieces, this.batches);
      object.popIn = this.popIn;
      object.addEventListener('change', () => this.dispatchEvent({ type: 'change' }));
      this.height = world.size[1];
      this.chunks.set(chunkKey(at), { at, object });
      this.add(object);
      await object.show(world);
    }
    jobs.delete(worker);
  }

  private drop(at: Spot): void {
    this.chunks.get(chunkKey(at))?.object.removeFromParent().dispose();
    this.chunks.delete(chunkKey(at));
  }
}
