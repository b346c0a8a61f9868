import { keepOld } from '../constraints/keep-old.ts';
import type { Constraint, Wish } from '../solver/index.ts';

/** Sways the choices of whichever edit is under way. Its constraint is set to work once, and lasts for all of them. */
export class Steering {
  /** The cells to be made afresh. Other reopened cells go back to their old tiles where they can. */
  afresh: ReadonlySet<number> = new Set();
  /** By cell, the tiles to ask for before any other choice is made. */
  wishes: ReadonlyMap<number, number[]> = new Map();

  /** `old` has each cell's tile as it was before the edit. */
  constructor(private readonly old: Int32Array) {}

  readonly constraint: Constraint = (board) => {
    const keeper = keepOld(this.old)(board);
    let waiting: Wish[] = [];
    const wishAgain = (): void => {
      waiting = Array.from(this.wishes, ([cell, tiles]) => [cell, board.tiles((tile) => tiles.includes(tile))]);
    };
    return {
      began: wishAgain,
      reopened: wishAgain,
      wish: () => waiting.pop(),
      weigh: (cell) => (this.afresh.has(cell) ? undefined : keeper.weigh?.(cell)),
    };
  };
}
