import { cellIndex } from '../grid/places.ts';
import type { Board, Watcher } from '../solver/index.ts';

/** The steps of the R2 sequence, whose points cover a square evenly however many of them are taken. */
const STEP_EAST = 0.7548776662466927;
const STEP_SOUTH = 0.5698402909980532;
/** How many cells are looked at for one that will do, before the search is let go on. */
const PROBES = 24;

/**
 * Picks cells for something that is to be placed, spread evenly over the map. After a repair it looks first in the
 * reopened cells, since that is where one was lost.
 */
export function scatter(board: Board): Required<Pick<Watcher, 'reopened' | 'began'>> & {
  pick(willDo: (cell: number) => boolean): number | undefined;
} {
  const { random, size } = board;
  let [east, south] = [random.fraction(), random.fraction()];
  let reopened: readonly number[] = [];
  let edited: readonly number[] | undefined;
  const anyOf = (cells: readonly number[]): number => cells[random.below(cells.length)];

  function nextOfMap(): number {
    [east, south] = [(east + STEP_EAST) % 1, (south + STEP_SOUTH) % 1];
    return cellIndex(size, Math.floor(east * size[0]), random.below(size[1]), Math.floor(south * size[2]));
  }

  return {
    pick(willDo) {
      for (let probe = 0; probe < PROBES; probe++) {
        const cell = probe < PROBES / 2 && reopened.length > 0 ? anyOf(reopened) : edited ? anyOf(edited) : nextOfMap();
        if (willDo(cell)) return cell;
      }
      return undefined;
    },
    reopened(_, cells) {
      reopened = cells;
    },
    began(cells) {
      [reopened, edited] = [[], cells];
    },
  };
}
