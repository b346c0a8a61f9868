import { refuse } from '../model/readers.ts';
import type { Rules } from '../model/rules.ts';

/** The rules as bit matrices: for each tile and face, the set of tiles that may stand there. */
export class Adjacency {
  readonly tileCount: number;
  /** The length of a set of tiles, in 32-bit words. */
  readonly words: number;
  private readonly rows: Int32Array;

  constructor({ weights, allowed }: Rules) {
    this.tileCount = weights.length;
    this.words = (this.tileCount + 31) >> 5;
    this.rows = new Int32Array(6 * this.tileCount * this.words);
    for (const [axis, name] of (['east', 'top', 'south'] as const).entries())
      for (let tile = 0; tile < this.tileCount; tile++)
        for (const other of allowed[name][tile] ?? []) {
          if (other >>> 0 !== other || other >= this.tileCount)
            refuse(`rules.allowed.${name}[${tile}]`, 'a list of tiles', allowed[name][tile]);
          this.rows[this.rowOf(tile, 2 * axis) + (other >> 5)] |= 1 << other;
          this.rows[this.rowOf(other, 2 * axis + 1) + (tile >> 5)] |= 1 << tile;
        }
  }

  allows(tile: number, face: number, other: number): boolean {
    return (this.rows[this.rowOf(tile, face) + (other >> 5)] & (1 << other)) !== 0;
  }

  /** Adds to `set` the tiles that may stand at this face of `tile`. */
  addNeighbours(set: Int32Array, tile: number, face: number): void {
    const { rows, words } = this;
    const row = this.rowOf(tile, face);
    for (let word = 0; word < words; word++) set[word] |= rows[row + word];
  }

  private rowOf(tile: number, face: number): number {
    return (face * this.tileCount + tile) * this.words;
  }
}
