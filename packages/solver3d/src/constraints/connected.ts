import type { Constraint } from '../core/constraint.ts';
import { FACES } from '../model/faces.ts';
import { Joiner } from './joiner.ts';
import { Tally } from './tally.ts';
import { Walkways } from './walkways.ts';

/** A piece larger than this may seal itself off: joining it afterwards is cheaper than watching it. */
const WATCHED_SIZE = 96;
/** After so many refusals at one cell, a sealed piece is let be until the grid is full. */
const MOST_REFUSALS = 4;
const SIGHT = 300;

/** All cells with a walkable face form one network; without `loops`, one in which there is a single way to anywhere. */
export const connected =
  (faces: Uint8Array, loops = true): Constraint =>
  (board) => {
    const walkways = new Walkways(board, faces);
    const joiner = new Joiner(board, walkways, loops ? SIGHT : Number.POSITIVE_INFINITY);
    const walkable = new Tally(
      board,
      board.tiles((tile) => faces[tile]),
    );
    const walkableOn = FACES.map((_, face) => board.tiles((tile) => (faces[tile] >> face) & 1));
    const refusals = new Uint8Array(board.cellCount);
    const sides = [0, 1, 2, 3, 4, 5].filter((face) => board.size[face >> 1] > 1);

    function isSealedOff(cell: number): boolean {
      const size = walkways.flood(cell, WATCHED_SIZE, true);
      board.spend(Math.abs(size) >> 1);
      return size > 0 && size < walkable.yes;
    }

    /** Whether deciding this cell has shut the last exit of its own piece, or of one that led here. */
    function sealsOff(cell: number): boolean {
      const own = walkways.facesAt(cell);
      if (own !== 0 && isSealedOff(cell)) return true;
      for (const face of sides) {
        const other = (own >> face) & 1 ? -1 : board.neighbour(cell, face);
        if (other >= 0 && (walkways.facesAt(other) >> (face ^ 1)) & 1 && isSealedOff(other)) return true;
      }
      return false;
    }

    /** Searches from each way out of the cell in turn, ever further, so that it costs what the smaller branches do. */
    function closesLoop(cell: number): boolean {
      let ends = sides.flatMap((face) => {
        const other = board.neighbour(cell, face);
        const isJoined =
          other >= 0 && (walkways.facesAt(other) >> (face ^ 1)) & 1 && board.test(cell, walkableOn[face]) === 'yes';
        return isJoined ? other : [];
      });
      if (new Set(ends).size < ends.length) return true;
      for (let limit = 8; ends.length > 1; limit *= 4) {
        const unfinished: number[] = [];
        for (const end of ends) {
          const size = walkways.flood(end, limit, false, cell);
          board.spend(Math.abs(size) >> 3);
          if (ends.some((other) => other !== end && walkways.wasReached(other))) return true;
          if (size < 0) unfinished.push(end);
        }
        ends = unfinished;
      }
      return false;
    }

    return {
      update(changed) {
        walkable.update(changed);
        for (const cell of changed) {
          // An open cell that two ways are sure to enter already closes a loop, and is the quicker place to learn it.
          if (!loops && walkable.isYes(cell) && closesLoop(cell)) return cell;
          if (board.tile(cell) >= 0 && refusals[cell] < MOST_REFUSALS && sealsOff(cell)) {
            refusals[cell]++;
            return cell;
          }
        }
        return undefined;
      },
      review() {
        const { reviews } = joiner;
        const fault = joiner.review();
        if (joiner.reviews > reviews) refusals.fill(0);
        return fault;
      },
      reopened: (boxes) => joiner.reopened(boxes),
      wish: () => joiner.wish(),
    };
  };
