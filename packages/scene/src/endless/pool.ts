import { MathUtils } from 'three';
import type { Recipe, Table, World } from '#model';
import { Connection } from '../connection.ts';
import { NoWorldError } from '../NoWorldError.ts';
import { spawnWorker } from '../spawn.ts';
import { CHUNK, type Spot } from './chunks.ts';
import type { ChunkSource, HasChunks } from './source.ts';

/**
 * Neighbouring chunks come of the same blocks, so each worker keeps to stripes of the map four blocks wide. Two
 * stripes meet within a block, clear of its seams, and so have only that block to solve twice.
 */
export const STRIPE = 12 * CHUNK;

/** Which workers solve an endless world. */
export interface PoolOptions {
  /** The most workers to use. By default one for each core but one, up to 4. */
  workers?: number;
  /** Starts a worker that calls `serveSolver`, where a content security policy forbids the usual one. */
  spawn?: () => Worker;
}

/** Workers that solve the chunks of one endless world. Each starts when it is first needed. */
export class ChunkPool {
  private readonly connections = new Map<number, Connection<HasChunks>>();
  private readonly size: number;
  private readonly spawn: () => Worker;

  constructor(
    private readonly table: Table,
    private readonly recipe: Recipe | undefined,
    { workers = Math.min(4, navigator.hardwareConcurrency - 1), spawn = spawnWorker }: PoolOptions,
  ) {
    this.size = Math.max(1, Math.floor(workers));
    this.spawn = spawn;
  }

  /** The number of the worker that solves a chunk. */
  workerFor([x]: Spot): number {
    return MathUtils.euclideanModulo(Math.floor((x - CHUNK) / STRIPE), this.size);
  }

  async solve(chunk: Spot): Promise<World> {
    const worker = this.workerFor(chunk);
    const known = this.connections.get(worker);
    const connection = known ?? new Connection<HasChunks>(this.spawn());
    this.connections.set(worker, connection);
    const result = await connection.call<ReturnType<ChunkSource['chunk']>>(({ chunks }) =>
      chunks.chunk(chunk, known ? undefined : [this.table, this.recipe]),
    );
    if (result.status !== 'solved') throw new NoWorldError(result);
    return result.world;
  }

  /** Ends the workers. A later chunk starts a new one. */
  dispose(): void {
    for (const connection of this.connections.values()) connection.end();
    this.connections.clear();
  }
}
