import type { Constraint } from '../search/constraint.ts';
import { forest } from './forest.ts';
import { joiner } from './joiner.ts';
import { Tally } from './tally.ts';
import { Walkways } from './walkways.ts';

/** A piece larger than this may seal itself off: joining it afterwards is cheaper than watching it. */
const WATCHED_SIZE = 300;
/** After so many refusals at one cell, a sealed piece is let be until the grid is full. */
const MOST_REFUSALS = 4;
/** Nor is any refused once so many repairs have brought the search no further. */
const MOST_REPAIRS = 16;

/** All cells with a walkable face form one network; without `loops`, one in which there is a single way to anywhere. */
export const connected =
  (faces: Uint8Array, loops = true): Constraint =>
  (board) => {
    const walkways = new Walkways(board, faces);
    const walkable = new Tally(
      board,
      board.tiles((tile) => faces[tile]),
    );
    const trees = loops ? undefined : forest(board, faces);
    let repairs = 0;
    let farthest = 0;
    const refusals = new Uint8Array(board.cellCount);
    const joining = joiner(board, walkways, { onRound: () => refusals.fill(0) });

    function isSealedOff(cell: number): boolean {
      const size = walkways.flood(cell, WATCHED_SIZE, true);
      board.spend(Math.abs(size) >> 1);
      return size > 0 && size < walkable.yes;
    }

    /** Whether deciding this cell has shut the last exit of its own piece, or of one that led here. */
    function sealsOff(cell: number): boolean {
      const own = walkways.facesAt(cell);
      if (own !== 0 && isSealedOff(cell)) return true;
      for (const face of board.faces) {
        const other = (own >> face) & 1 ? -1 : board.neighbour(cell, face);
        if (other >= 0 && (walkways.facesAt(other) >> (face ^ 1)) & 1 && isSealedOff(other)) return true;
      }
      return false;
    }

    return {
      ...joining,
      update(changed) {
        walkable.update(changed);
        if (board.decided > farthest) [farthest, repairs] = [board.decided + board.size[0], 0];
        const loop = trees?.update?.(changed);
        // A whole grid at once is far cheaper to look over in the review.
        if (loop !== undefined || changed.length === board.cellCount || repairs > MOST_REPAIRS) return loop;
        for (const cell of changed) {
          if (board.tile(cell) >= 0 && refusals[cell] < MOST_REFUSALS && sealsOff(cell)) {
            refusals[cell]++;
            return cell;
          }
        }
        return undefined;
      },
      review() {
        repairs = 0;
        return joining.review();
      },
      reopened(boxes, cells) {
        repairs++;
        joining.reopened(boxes, cells);
      },
    };
  };
