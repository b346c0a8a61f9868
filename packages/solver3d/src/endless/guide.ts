import { keepOld } from '../constraints/keep-old.ts';
import { forEachCell } from '../grid/places.ts';
import type { Constraint } from '../search/constraint.ts';

/**
 * A block must close up against its rim, which some kits find very hard. The tiles below it are one way that does,
 * so cells that have been reopened more than once are steered toward them.
 */
export const guideBy =
  (below: Uint16Array): Constraint =>
  (board) => {
    const keeper = keepOld(new Int32Array(below))(board);
    const reopenings = new Uint16Array(board.cellCount);
    return {
      weigh: (cell) => (reopenings[cell] > 1 ? keeper.weigh?.(cell) : undefined),
      reopened(boxes) {
        for (const box of boxes) forEachCell(board.size, box, (cell) => reopenings[cell]++);
      },
    };
  };
