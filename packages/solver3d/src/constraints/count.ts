import { type Box, byAxis, cellIndex } from '../grid/places.ts';
import type { Constraint } from '../search/constraint.ts';
import { Tally } from './tally.ts';

/** So many of the least number are placed before anything else, while there is room everywhere. */
const HEAD_START = 4;
const PROBES = 24;

/** Between `min` and `max` cells hold one of the tiles. They are paced, so that they spread over the whole map. */
export const count =
  (tiles: Set<number>, min = 0, max = Infinity): Constraint =>
  (board) => {
    const { random, size } = board;
    const set = board.tiles((tile) => tiles.has(tile));
    const tally = new Tally(board, set);
    const without = Float64Array.from({ length: board.tileCount }, (_, tile) => +!tiles.has(tile));
    const lead = random.fraction();
    const whole: Box = { at: [0, 0, 0], size };
    let lastReopened = whole;
    /** The cells that held one from the start, where a repair could change nothing. */
    let fixed: Set<number> | undefined;
    const progress = (): number => board.decided / board.cellCount;
    return {
      update(changed) {
        tally.update(changed);
        fixed ??= new Set(changed.filter((cell) => tally.isYes(cell)));
        if (tally.yes > max) return changed.findLast((cell) => tally.isYes(cell) && !fixed?.has(cell)) ?? changed[0];
        return tally.yes + tally.maybe < min ? changed.at(-1) : undefined;
      },
      weigh: () => (tally.yes >= Math.min(max, max * progress() + lead) ? without : undefined),
      wish() {
        if (tally.yes >= Math.min(min, HEAD_START + 1.2 * min * progress())) return undefined;
        for (let probe = 0; probe < PROBES; probe++) {
          const box = probe < PROBES / 2 ? whole : lastReopened;
          const cell = cellIndex(size, ...byAxis((axis) => box.at[axis] + random.below(box.size[axis])));
          if (board.test(cell, set) === 'maybe') return [cell, set];
        }
        return undefined;
      },
      reopened(boxes) {
        lastReopened = boxes.at(-1) ?? whole;
      },
    };
  };
