import { hasFace } from '../level/walkable.ts';
import { addTo } from '../model/counts.ts';
import type { Watcher } from '../solver/index.ts';
import { DecidedTally } from './tally.ts';
import type { Ways } from './ways.ts';

/** A piece larger than this may seal itself off: joining it afterwards is cheaper than watching it. */
const WATCHED_SIZE = 300;
/** After so many refusals at one cell, a sealed piece is let be until the grid is full. */
const MOST_REFUSALS = 4;
/** Nor is any refused once so many repairs have brought the search no further. */
const MOST_REPAIRS = 16;

/** Refuses a choice that shuts the last exit of a small piece of the network, while there are walkable cells elsewhere. */
export function refuseSealing(ways: Ways): Required<Pick<Watcher, 'update'>> & { reset(): void; noteRepair(): void } {
  const { board, graph, faces } = ways;
  const { lattice, grid } = board;
  const walkable = new DecidedTally(board, ways.walkable);
  const refusals = new Map<number, number>();
  let repairs = 0;
  let farthest = 0;
  const piece = new Int32Array(WATCHED_SIZE + grid.faces.length);
  /** By cell, the number of the last flood that reached it. */
  const visits = new Int32Array(board.cellCount);
  let floods = 0;

  /** A flood of its own, which allocates nothing: it runs for every decided cell, and mostly ends at its first face. */
  function isSealedOff(from: number): boolean {
    piece[0] = from;
    visits[from] = ++floods;
    let size = 1;
    for (let next = 0; next < size; next++) {
      if (size > WATCHED_SIZE) return false;
      const own = faces[board.tile(piece[next])];
      for (const face of board.faces) {
        const other = hasFace(own, face) ? lattice.neighbour(piece[next], face) : -1;
        if (other < 0 || visits[other] === floods) continue;
        const tile = board.tile(other);
        if (tile < 0) return false;
        if (!hasFace(faces[tile], grid.oppositeNumbers[face])) continue;
        visits[other] = floods;
        piece[size++] = other;
      }
    }
    board.spend(size);
    return size < walkable.yes;
  }

  /** Whether deciding this cell has shut the last exit of its own piece, or of one that led here. */
  function sealsOff(cell: number): boolean {
    const own = graph.facesAt(cell);
    if (own !== 0 && isSealedOff(cell)) return true;
    for (const face of board.faces) {
      const other = hasFace(own, face) ? -1 : lattice.neighbour(cell, face);
      if (other >= 0 && hasFace(graph.facesAt(other), grid.oppositeNumbers[face]) && isSealedOff(other)) return true;
    }
    return false;
  }

  return {
    update(changed) {
      walkable.update(changed);
      if (board.decided > farthest) [farthest, repairs] = [board.decided + board.size[0], 0];
      // A whole grid at once is far cheaper to look over in the review.
      if (changed.length === board.cellCount || repairs > MOST_REPAIRS) return undefined;
      for (const cell of changed) {
        if (board.tile(cell) < 0 || board.isFixed(cell)) continue;
        if ((refusals.get(cell) ?? 0) >= MOST_REFUSALS || !sealsOff(cell)) continue;
        addTo(refusals, cell);
        return cell;
      }
      return undefined;
    },
    noteRepair() {
      repairs++;
    },
    reset() {
      refusals.clear();
      [farthest, repairs] = [Infinity, 0];
    },
  };
}
