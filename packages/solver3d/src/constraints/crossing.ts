import { bitOf, everyFace } from '../level/walkable.ts';
import type { TileSet, Wish } from '../solver/index.ts';
import type { Ways } from './ways.ts';

/**
 * A mirrored network without loops crosses its mirror exactly once, since two crossings would close a loop with their
 * images. So one crossing is wished for, and then that no other cell along the mirror has one.
 */
export class SingleCrossing {
  /** By cell along the mirror, the tiles that do not cross it there. */
  private readonly shut = new Map<number, TileSet>();
  private pending: number[];

  constructor(private readonly ways: Ways) {
    const { board, router } = ways;
    for (let cell = 0; cell < board.cellCount; cell++) {
      const twins = ways.twinsOf(cell);
      const toward = board.faces.reduce(
        (bits, face) =>
          board.neighbour(cell, face) >= 0 && twins.includes(board.neighbour(cell, face)) ? bits | bitOf(face) : bits,
        0,
      );
      const faces = twins.includes(cell) ? everyFace(board.grid) : toward;
      if (faces !== 0) this.shut.set(cell, router.tilesWith(0, faces));
    }
    this.pending = [...this.shut.keys()];
  }

  get exists(): boolean {
    return [...this.shut].some((wish) => this.ways.board.test(...wish) === 'no');
  }

  began(cells: readonly number[]): void {
    this.pending = [];
    this.reopened(cells);
  }

  reopened(cells: readonly number[]): void {
    this.pending = [...new Set([...this.pending, ...cells.filter((cell) => this.shut.has(cell))])];
  }

  /** Whether its wishes come before those of a mend, which may lay the crossing if there is none. */
  get isUrgent(): boolean {
    return this.pending.length > 0 && this.exists;
  }

  wish(): Wish | undefined {
    const { board } = this.ways;
    if (this.pending.length === 0) return undefined;
    const [cell] = this.pending.splice(board.random.below(this.pending.length), 1);
    const shut = this.shut.get(cell) as TileSet;
    return [cell, this.exists ? shut : board.tiles((tile) => !shut.tiles.includes(tile))];
  }
}
