import type { Board, TileSet } from '../solver/index.ts';

const NO = 0;
const MAYBE = 1;
const YES = 2;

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
    return this.counts[YES];
  }

  get maybe(): number {
    return this.counts[MAYBE];
  }

  isYes(cell: number): boolean {
    return this.states[cell] === YES;
  }

  isMaybe(cell: number): boolean {
    return this.states[cell] === MAYBE;
  }

  update(changed: readonly number[]): void {
    const { board, set, states, counts } = this;
    for (const cell of changed) {
      const answer = board.test(cell, set);
      counts[states[cell]]--;
      states[cell] = answer === 'no' ? NO : answer === 'yes' ? YES : MAYBE;
      counts[states[cell]]++;
    }
  }
}

/** Keeps count of the decided cells whose tile is in a set. That takes one look-up a change, where a `Tally` compares sets. */
export class DecidedTally {
  yes = 0;
  private readonly isMember: Uint8Array;
  private readonly states: Uint8Array;

  constructor(
    private readonly board: Board,
    { tiles }: TileSet,
  ) {
    this.isMember = new Uint8Array(board.tileCount);
    for (const tile of tiles) this.isMember[tile] = 1;
    this.states = new Uint8Array(board.cellCount);
  }

  isYes(cell: number): boolean {
    return this.states[cell] === 1;
  }

  update(changed: readonly number[]): void {
    const { board, isMember, states } = this;
    for (const cell of changed) {
      const tile = board.tile(cell);
      const state = tile < 0 ? 0 : isMember[tile];
      this.yes += state - states[cell];
      states[cell] = state;
    }
  }
}
