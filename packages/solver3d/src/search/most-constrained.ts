import { type Box, cellIndex } from '../grid/places.ts';
import { grown } from '../kernel/buffers.ts';
import type { Wave } from '../kernel/wave.ts';
import type { CellOrder } from './cell-order.ts';

/** One for each bit of a number that every engine holds unboxed. */
const RANKS = 30;
/** Counts below this have a rank each, and larger ones share a rank with all that have as many bits. */
const EXACT_COUNTS = 20;
// The lists begin with a head and then a tail for each rank. Pairs of (next pair, cell) follow.
const TAILS = RANKS;
const PAIRS = 2 * RANKS;

/**
 * The cell of least entropy, or with fewest tiles, and among equals the one that has waited longest. Cells that no
 * choice has touched wait until no other is left: both keep the front compact, and conflicts come from ragged fronts.
 */
export class MostConstrained implements CellOrder {
  /** By cell: below `unlisted` outside the box; `unlisted`; or above it, by one more than the rank it is listed under. */
  private readonly listed: Int32Array;
  private unlisted = 0;
  private lists: Int32Array = new Int32Array(4096);
  private end = PAIRS;
  /** A bit for each rank whose list holds something. */
  private filled = 0;
  private box: Box = { at: [0, 0, 0], size: [0, 0, 0] };

  constructor(
    private readonly wave: Wave,
    private readonly byCount: boolean,
  ) {
    this.listed = new Int32Array(wave.cells.length);
    for (let rank = 0; rank < RANKS; rank++) this.lists[TAILS + rank] = rank;
  }

  enter(box: Box): void {
    this.box = box;
    this.unlisted += RANKS + 1;
    // What was left listed in the last block is now stale.
    this.pop();
    this.gather(false);
  }

  next(): number {
    const cell = this.pop();
    if (cell >= 0) return cell;
    this.gather(true);
    return this.pop();
  }

  notice(from: number, to: number): void {
    const { wave, listed, unlisted } = this;
    for (let change = from; change < to; change++) {
      const cell = wave.changedCell(change);
      const domain = wave.cells[cell];
      if (domain > 0 && listed[cell] >= unlisted) this.list(cell, domain);
    }
  }

  rewind(): void {}

  private gather(untouchedToo: boolean): void {
    const { listed, unlisted } = this;
    const { cells, start, lattice } = this.wave;
    const { at, size } = this.box;
    if (this.filled === 0) this.end = PAIRS;
    for (let y = at[1]; y < at[1] + size[1]; y++)
      for (let z = at[2]; z < at[2] + size[2]; z++)
        for (let cell = cellIndex(lattice.size, at[0], y, z), end = cell + size[0]; cell < end; cell++) {
          const domain = cells[cell];
          if (domain < 0) continue;
          listed[cell] = unlisted;
          if (untouchedToo || domain !== start[cell]) this.list(cell, domain);
        }
  }

  private pop(): number {
    const { lists, listed, unlisted } = this;
    const { cells } = this.wave;
    while (this.filled !== 0) {
      const rank = 31 - Math.clz32(this.filled & -this.filled);
      const pair = lists[rank];
      const cell = lists[pair + 1];
      lists[rank] = lists[pair];
      if (pair === lists[TAILS + rank]) {
        this.filled ^= 1 << rank;
        lists[TAILS + rank] = rank;
      }
      // A cell that has moved to another rank leaves its old pair behind.
      if (listed[cell] !== unlisted + 1 + rank) continue;
      listed[cell] = unlisted;
      if (cells[cell] > 0) return cell;
    }
    return -1;
  }

  private rankOf(domain: number): number {
    if (!this.byCount) return Math.min(this.wave.odds.entropy(domain), RANKS - 1);
    const count = this.wave.domains.count(domain);
    return count < EXACT_COUNTS
      ? count
      : Math.min(EXACT_COUNTS + Math.clz32(EXACT_COUNTS) - Math.clz32(count), RANKS - 1);
  }

  private list(cell: number, domain: number): void {
    const rank = this.rankOf(domain);
    const mark = this.unlisted + 1 + rank;
    if (this.listed[cell] === mark) return;
    this.listed[cell] = mark;
    const pair = this.end;
    if (pair === this.lists.length) this.lists = grown(this.lists);
    this.end = pair + 2;
    const { lists } = this;
    lists[pair + 1] = cell;
    lists[lists[TAILS + rank]] = pair;
    lists[TAILS + rank] = pair;
    this.filled |= 1 << rank;
  }
}
