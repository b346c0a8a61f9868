import { type Failure, type Problem, Solver } from '../solver/index.ts';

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
  private readonly solver: Solver;
  /** Cells that may be decided and not told yet; the last is next. */
  private pending: number[] = [];

  constructor(
    problem: Problem & { pins: Map<number, number[]> },
    /** The cell to decide first. */
    readonly first: number,
  ) {
    // Thorough, so that all that follows from the pins is known before the first step.
    this.solver = new Solver({ ...problem, first, extras: problem.pins, isThorough: true });
    if (this.solver.status === 'impossible') this.finish();
    this.tiles = new Int32Array(this.solver.lattice.cellCount).fill(-1);
    for (const [cell, [tile]] of problem.pins) this.tiles[cell] = tile;
    this.untold = this.tiles.length - problem.pins.size;
  }

  get isDone(): boolean {
    return this.untold === 0;
  }

  candidates(cell: number): number {
    return this.solver.count(cell);
  }

  /** Decides one more cell, and returns it. A repair may reopen others. */
  step(): number {
    for (;;) {
      const cell = this.pending.pop();
      if (cell === undefined) this.choose();
      else if (this.tiles[cell] < 0 && this.solver.tile(cell) >= 0) {
        this.tiles[cell] = this.solver.tile(cell);
        this.untold--;
        return cell;
      }
    }
  }

  /** Decides all the rest, or throws why that cannot be done. */
  finish(): void {
    const result = this.solver.result();
    if (result.status !== 'solved') throw errorOf(result);
    this.tiles.set(result.cells);
    this.untold = 0;
  }

  private choose(): void {
    const { solver, tiles } = this;
    const status = solver.advance(1);
    if (status === 'impossible' || status === 'gave-up') throw errorOf(solver.failure());
    const touched = solver.touched();
    for (const cell of touched)
      if (tiles[cell] >= 0 && tiles[cell] !== solver.tile(cell)) {
        tiles[cell] = -1;
        this.untold++;
      }
    this.pending = [...touched.reverse(), this.first];
  }
}
