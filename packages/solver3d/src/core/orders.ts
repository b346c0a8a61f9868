import { type Box, cellIndex, forEachCell } from '../model/grid.ts';
import { grown } from './buffers.ts';
import type { Wave } from './wave.ts';

/** Chooses the cell to decide next, within one box at a time. */
export interface CellOrder {
  enter(box: Box): void;
  /** An open cell of the box; -1 when none is left. */
  next(): number;
  /** Hears of the changes in this stretch of the trail, whether just made or just undone. */
  notice(from: number, to: number): void;
  /** Hears that the choice in this cell, and every later one, was taken back. */
  rewind(cell: number): void;
}

/** Up each column, then east, then south. */
export class Scanline implements CellOrder {
  private line: Int32Array = new Int32Array(0);
  private length = 0;
  private at = 0;

  constructor(private readonly wave: Wave) {}

  enter({ at, size }: Box): void {
    const grid = this.wave.lattice.size;
    const layer = grid[0] * grid[2];
    const [sizeX, sizeY, sizeZ] = size;
    if (sizeX * sizeY * sizeZ > this.line.length) this.line = new Int32Array(sizeX * sizeY * sizeZ);
    const { line } = this;
    let length = 0;
    for (let z = 0; z < sizeZ; z++) {
      const row = cellIndex(grid, at[0], at[1], at[2] + z);
      for (let x = 0; x < sizeX; x++) for (let y = 0; y < sizeY; y++) line[length++] = row + x + y * layer;
    }
    this.length = length;
    this.at = 0;
  }

  next(): number {
    const { line, length } = this;
    const { cells } = this.wave;
    let { at } = this;
    while (at < length && cells[line[at]] < 0) at++;
    this.at = at;
    return at < length ? line[at] : -1;
  }

  notice(): void {}

  rewind(cell: number): void {
    while (this.line[this.at] !== cell) this.at--;
  }
}

const RANKS = 256;
const OUTSIDE = 0;
const UNLISTED = -1;

/** The cell of lowest rank first and, among equals, the one that has waited longest, which keeps the front compact. */
export class MostConstrained implements CellOrder {
  /** By cell: the rank it is listed under, plus one; or OUTSIDE the box; or UNLISTED. */
  private readonly listed: Int16Array;
  /** One linked list a rank, of pairs (cell, next pair). Each begins with a pair that has been used up. */
  private links: Int32Array = new Int32Array(4096);
  private linksEnd = 0;
  private readonly heads = new Int32Array(RANKS);
  private readonly tails = new Int32Array(RANKS);
  /** A bit for each rank whose list may hold something. */
  private readonly filled = new Int32Array(RANKS / 32);
  private box?: Box;

  constructor(
    private readonly wave: Wave,
    private readonly rank: (domain: number, cell: number) => number,
  ) {
    this.listed = new Int16Array(wave.cells.length);
  }

  enter(box: Box): void {
    const { listed } = this;
    const { size } = this.wave.lattice;
    if (this.box)
      forEachCell(size, this.box, (cell) => {
        listed[cell] = OUTSIDE;
      });
    this.box = box;
    this.filled.fill(0);
    this.linksEnd = 0;
    forEachCell(size, box, (cell) => {
      listed[cell] = UNLISTED;
      this.list(cell);
    });
  }

  next(): number {
    const { filled, heads, tails, links, listed } = this;
    const { cells } = this.wave;
    for (let word = 0; word < filled.length; word++)
      while (filled[word] !== 0) {
        const rank = 32 * word + 31 - Math.clz32(filled[word] & -filled[word]);
        const head = heads[rank];
        const cell = links[head];
        if (head === tails[rank]) filled[word] ^= 1 << rank;
        heads[rank] = links[head + 1];
        if (listed[cell] !== rank + 1) continue;
        listed[cell] = UNLISTED;
        if (cells[cell] > 0) return cell;
      }
    return -1;
  }

  notice(from: number, to: number): void {
    const { wave, listed } = this;
    for (let change = from; change < to; change++) {
      const cell = wave.changedCell(change);
      if (listed[cell] !== OUTSIDE) this.list(cell);
    }
  }

  rewind(): void {}

  private list(cell: number): void {
    const domain = this.wave.cells[cell];
    if (domain < 0) return;
    const rank = Math.min(this.rank(domain, cell), RANKS - 1);
    if (this.listed[cell] === rank + 1) return;
    this.listed[cell] = rank + 1;
    const link = this.linksEnd;
    if (link === this.links.length) this.links = grown(this.links, 0);
    this.linksEnd += 2;
    const { links, filled, tails } = this;
    links[link] = cell;
    if (filled[rank >> 5] & (1 << rank)) links[tails[rank] + 1] = link;
    else this.heads[rank] = link;
    filled[rank >> 5] |= 1 << rank;
    tails[rank] = link;
  }
}
