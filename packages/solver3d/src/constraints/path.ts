import { cellPlace } from '../grid/places.ts';
import type { Constraint, Wish } from '../search/constraint.ts';
import { joiner } from './joiner.ts';
import { noise } from './noise.ts';
import { router } from './router.ts';
import { Walkways } from './walkways.ts';

/** A way may be this many cells longer for the sake of a bend. */
const WANDER = 12;

/** One can walk between all of these cells. A way is laid first, and the rest of the world grows round it. */
export const path =
  (faces: Uint8Array, cells: number[]): Constraint =>
  (board) => {
    const lay = router(board, faces);
    const walkable = board.tiles((tile) => faces[tile]);
    for (const cell of cells) board.keep(cell, walkable);
    const seed = board.random.bits();

    function* layWays(): Generator<Wish> {
      for (let leg = 1; leg < cells.length; leg++) {
        const goal = cellPlace(board.size, cells[leg]);
        const priority = (cell: number): number => {
          const [x, y, z] = cellPlace(board.size, cell);
          const [east, south] = [x - goal[0], z - goal[2]];
          const distance = Math.sqrt(east * east + south * south) + 3 * Math.abs(y - goal[1]);
          return Math.round(2 * (distance + Math.min(distance, WANDER) * noise(seed, x / 5, z / 5)));
        };
        if (cells[leg] !== cells[leg - 1])
          yield* lay({ from: [cells[leg - 1]], isGoal: (cell) => cell === cells[leg], priority });
      }
    }

    return joiner(board, new Walkways(board, faces), { cells, wishes: layWays() });
  };
