import type { Constraint } from '../search/constraint.ts';

/** No more than `max` cells in a row along the axis hold one of the tiles. */
export const longestRun =
  (tiles: Set<number>, axis: number, max: number): Constraint =>
  (board) => {
    const set = board.tiles((tile) => tiles.has(tile));
    const others = board.tiles((tile) => !tiles.has(tile));
    if (max === 0 || (board.wrap[axis] && board.size[axis] === 1))
      for (let cell = 0; cell < board.cellCount; cell++) board.keep(cell, others);

    function capRun(cell: number): boolean {
      let length = 1;
      const ends = [2 * axis, 2 * axis + 1].map((face) => {
        let end = board.neighbour(cell, face);
        // A ring of them, on an axis that wraps, is a run without end.
        for (; end >= 0 && length <= max && board.test(end, set) === 'yes'; length++) end = board.neighbour(end, face);
        return end;
      });
      return length < max || (length === max && ends.every((end) => end < 0 || board.keep(end, others)));
    }

    return { update: (changed) => changed.find((cell) => board.test(cell, set) === 'yes' && !capRun(cell)) };
  };
