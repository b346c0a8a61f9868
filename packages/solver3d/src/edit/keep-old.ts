import type { Constraint } from '../core/constraint.ts';
import { type Box, byAxis, clipBox, forEachCell } from '../model/grid.ts';

const OVERWHELMING = 1e100;

/** The middle of a box, about half as wide. */
function coreOf({ at, size }: Box): Box {
  const rim = byAxis((axis) => (axis === 1 ? 0 : (size[axis] + 2) >> 2));
  return { at: byAxis((axis) => at[axis] + rim[axis]), size: byAxis((axis) => size[axis] - 2 * rim[axis]) };
}

/**
 * Puts a reopened cell's old tile back wherever it still fits. Where repairs keep failing, the old tiles are
 * what is in the way, so the middle of each later box is left to the weights.
 */
export const keepOld =
  (old: Int32Array): Constraint =>
  (board) => {
    const factors = new Float64Array(board.tileCount).fill(1);
    const isFreed = new Uint8Array(board.cellCount);
    let favoured = 0;
    let repairs = 0;
    return {
      weigh(cell) {
        factors[favoured] = 1;
        favoured = old[cell];
        factors[favoured] = OVERWHELMING;
        return isFreed[cell] ? undefined : factors;
      },
      reopened(boxes) {
        const last = boxes.at(-1);
        if (++repairs < 3 || !last) return;
        forEachCell(board.size, clipBox(board.size, coreOf(last)), (cell) => {
          isFreed[cell] = 1;
        });
      },
    };
  };
