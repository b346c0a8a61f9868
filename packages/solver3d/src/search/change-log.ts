import type { Wave } from '../kernel/wave.ts';

/** The cells that have changed since someone last looked: each once, in the order of its first change. */
export class ChangeLog {
  cells: number[] = [];
  private readonly isListed: Uint8Array;

  /** It begins with every cell listed. */
  constructor(private readonly wave: Wave) {
    this.isListed = new Uint8Array(wave.cells.length);
    for (let cell = 0; cell < wave.cells.length; cell++) this.note(cell);
  }

  note(cell: number): void {
    if (this.isListed[cell] === 0) this.cells.push(cell);
    this.isListed[cell] = 1;
  }

  /** Notes the changes in this stretch of the trail, whether just made or just undone. */
  notice(from: number, to: number): void {
    for (let change = from; change < to; change++) this.note(this.wave.changedCell(change));
  }

  /** Returns the list, and begins a new one. */
  take(): number[] {
    const { cells, isListed } = this;
    for (const cell of cells) isListed[cell] = 0;
    this.cells = [];
    return cells;
  }
}
