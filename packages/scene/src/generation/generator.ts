import type { Recipe, Table } from '#model';
import { spawnWorker } from '../spawn.ts';
import { Generation, type GenerationOptions } from './generation.ts';
import { Thread } from './thread.ts';

/**
 * Generates worlds off the main thread. A worker is kept between runs, with its table compiled; runs that overlap get
 * one each, and one that crashes is replaced.
 */
export class WorldGenerator {
  private spare?: Thread;
  private lifetime = new AbortController();

  constructor(private readonly spawn = spawnWorker) {}

  /** Starts a run. As with `generate`, a recipe takes the place of the table's own. */
  start(table: Table, recipe?: Recipe, options: GenerationOptions = {}): Generation {
    const signal = AbortSignal.any([this.lifetime.signal, options.signal ?? this.lifetime.signal]);
    const thread = this.spare ?? new Thread(this.spawn);
    this.spare = undefined;
    return new Generation(thread, table, recipe, { ...options, signal }, () => {
      if (this.spare) thread.end();
      else this.spare = thread;
    });
  }

  /** Aborts every run and ends the workers. A later run starts a new one. */
  dispose(): void {
    this.lifetime.abort();
    this.lifetime = new AbortController();
    this.spare?.end();
  }
}
