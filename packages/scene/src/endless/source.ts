import type { ProxyMarked } from 'comlink';
import { Endless, type WindowResult } from '#endless';
import type { Recipe, Table } from '#model';
import { CHUNK, type Spot } from './chunks.ts';

/** The part of a worker that solves chunks. */
export interface HasChunks {
  chunks: ChunkSource & ProxyMarked;
}

/** The worker's side of an endless world. */
export class ChunkSource {
  private endless?: Endless;

  /** The first call says which world is meant. */
  chunk(at: Spot, opening?: [Table, Recipe | undefined]): WindowResult {
    this.endless ??= new Endless(...(opening as [Table, Recipe | undefined]));
    return this.endless.window(at, [CHUNK, CHUNK]);
  }
}
