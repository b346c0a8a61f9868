import { type Box, cellCount, cellIndex } from '../grid/places.ts';
import type { Wave } from '../kernel/wave.ts';
import type { CellOrder } from './cell-order.ts';

/** Up each column, then east, then south. It never encloses an open cell, which makes it the safest order. */
export class Scanline implements CellOrder {
  private line: Int32Array = new Int32Array(0);
  private length = 0;
  private at = 0;

  constructor(private readonly wave: Wave) {}

  enter({ at, size }: Box): void {
    const grid = this.wave.lattice.size;
    const layer = grid[0] * grid[2];
    const [sizeX, sizeY, sizeZ] = size;
    this.length = cellCount(size);
    this.at = 0;
    if (this.length > this.line.length) this.line = new Int32Array(this.length);
    const { line } = this;
    for (let z = 0; z < sizeZ; z++)
      for (let y = 0; y < sizeY; y++) {
        const row = cellIndex(grid, at[0], at[1], at[2] + z) + y * layer;
        for (let x = 0, place = z * sizeX * sizeY + y; x < sizeX; x++, place += sizeY) line[place] = row + x;
      }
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
    if (cell < 0) this.at = 0;
    while (this.at > 0 && (this.at === this.length || this.line[this.at] !== cell)) this.at--;
  }
}
