import { cellPlace } from '../grid/places.ts';
import type { Problem } from '../search/problem.ts';
import { Search } from '../search/search.ts';
import { type Failure, finish } from '../solver/solve.ts';

export const impossible = (reason: string): Error => new Error(`No steps to backtrack: ${reason}`);

function errorOf({ status, at: [x, , y] }: Failure): Error {
  return status === 'impossible'
    ? impossible(`no map obeys the rules, since nothing fits in column ${x}, row ${y}.`)
    : new Error(`Max backtrack limit reached: the conflicts round column ${x}, row ${y} kept coming back.`);
}

/** One search, told tile by tile: a choice that forces several tiles takes as many steps. */
export class Collapse {
  /** By cell, the tile that has been told, or -1. */
  readonly tiles: Int32Array;
  private untold: number;
  private readonly search: Search;
  /** Cells that may be decided and not told yet; the last is next. */
  private pending: number[] = [];
  private hasBegun = false;

  constructor(
    problem: Problem & { pins: Map<number, number[]> },
    /** The cell to decide first. */
    readonly first: number,
  ) {
    // Thorough, so that all that follows from a choice is decided with it.
    this.search = new Search({ ...problem, extras: problem.pins, isThorough: true });
    if (this.search.status === 'impossible') this.finish();
    this.search.agenda.mend([{ at: cellPlace(problem.size, first), size: [1, 1, 1] }], true);
    this.tiles = new Int32Array(this.search.wave.cells.length).fill(-1);
    for (const [cell, [tile]] of problem.pins) this.tiles[cell] = tile;
    this.untold = this.tiles.length - problem.pins.size;
  }

  get isDone(): boolean {
    return this.untold === 0;
  }

  candidates(cell: number): number {
    const { wave } = this.search;
    return wave.domains.count(wave.domain(cell));
  }

  /** Decides one more cell, and returns it. A repair may reopen others. */
  step(): number {
    const { cells } = this.search.wave;
    for (;;) {
      const cell = this.pending.pop();
      if (cell === undefined) this.choose();
      else if (cells[cell] < 0 && this.tiles[cell] < 0) {
        this.tiles[cell] = ~cells[cell];
        this.untold--;
        return cell;
      }
    }
  }

  /** Decides all the rest, or throws why that cannot be done. */
  finish(): void {
    const result = finish(this.search);
    if (result.status !== 'solved') throw errorOf(result);
    this.tiles.set(result.cells);
    this.untold = 0;
  }

  private choose(): void {
    const { search, tiles, pending } = this;
    const { wave } = search;
    wave.conflict = -1;
    const status = search.advance(1);
    if (status === 'impossible' || status === 'gave-up') this.finish();
    if (this.hasBegun && wave.conflict < 0) {
      // With no conflict, the end of the trail is this choice and all that followed from it.
      for (let change = wave.mark - 1; pending.at(-1) !== search.last; change--) pending.push(wave.changedCell(change));
      return;
    }
    this.hasBegun = true;
    for (let cell = tiles.length - 1; cell >= 0; cell--) {
      if (tiles[cell] >= 0 && tiles[cell] !== ~wave.cells[cell]) {
        tiles[cell] = -1;
        this.untold++;
      }
      if (tiles[cell] < 0 && wave.cells[cell] < 0) pending.push(cell);
    }
    pending.push(this.first);
  }
}
