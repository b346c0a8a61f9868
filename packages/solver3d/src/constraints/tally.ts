import type { Board, TileSet } from '../core/constraint.ts';

const STATES = { no: 0, maybe: 1, yes: 2 };

/** Keeps count of the cells whose tile is in a set, and of those where it may be. */
export class Tally {
  private readonly states: Uint8Array;
  private readonly counts: number[];

  constructor(
    private readonly board: Board,
    private readonly set: TileSet,
  ) {
    this.states = new Uint8Array(board.cellCount);
    this.counts = [board.cellCount, 0, 0];
  }

  get yes(): number {
    return this.counts[STATES.yes];
  }

  get maybe(): number {
    return this.counts[STATES.maybe];
  }

  isYes(cell: number): boolean {
    return this.states[cell] === STATES.yes;
  }

  update(changed: readonly number[]): void {
    const { board, set, states, counts } = this;
    for (const cell of changed) {
      const answer = board.test(cell, set);
      counts[states[cell]]--;
      states[cell] = answer === 'no' ? STATES.no : answer === 'yes' ? STATES.yes : STATES.maybe;
      counts[states[cell]]++;
    }
  }
}
