import { cellIndex, cellPlace } from '../grid/places.ts';
import type { Constraint } from '../search/constraint.ts';

/** No two cells that hold one of the tiles are closer than `distance`, counted along the axes. */
export const separation =
  (tiles: Set<number>, distance: number): Constraint =>
  (board) => {
    const { size, wrap } = board;
    const set = board.tiles((tile) => tiles.has(tile));
    const others = board.tiles((tile) => !tiles.has(tile));

    /** The coordinates within reach of one, each with its distance. */
    const near = (axis: number, middle: number, reach: number): { at: number; apart: number }[] => {
      const length = size[axis];
      const before = Math.min(reach, wrap[axis] ? (length - 1) >> 1 : middle);
      const after = Math.min(reach, wrap[axis] ? length >> 1 : length - 1 - middle);
      return Array.from({ length: before + after + 1 }, (_, index) => ({
        at: (middle + index - before + length) % length,
        apart: Math.abs(index - before),
      }));
    };

    function clearRound(cell: number): boolean {
      const [xs, ys, zs] = cellPlace(size, cell).map((middle, axis) => near(axis, middle, distance - 1));
      board.spend(xs.length * zs.length);
      return ys.every((y) =>
        zs.every((z) =>
          xs.every((x) => {
            const apart = y.apart + z.apart + x.apart;
            return apart === 0 || apart >= distance || board.keep(cellIndex(size, x.at, y.at, z.at), others);
          }),
        ),
      );
    }

    return { update: (changed) => changed.find((cell) => board.test(cell, set) === 'yes' && !clearRound(cell)) };
  };
