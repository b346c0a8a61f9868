import { type Box, clipBox, forEachCell } from '../grid/places.ts';
import type { Board, Watcher, Wish } from '../search/constraint.ts';
import { findGaps, type Gap } from './gaps.ts';
import { keepOld } from './keep-old.ts';
import { router } from './router.ts';
import { largest, type Walkways } from './walkways.ts';

/** After so many mends that leave no fewer networks, the smaller ones are taken to be past joining. */
const MOST_STALLS = 80;

interface Task {
  /** Only the networks of these cells matter. */
  cells?: number[];
  /** To be made before any mend. */
  wishes?: Iterator<Wish>;
  /** Hears that the whole grid has been looked over, and is to be mended. */
  onRound?(): void;
}

/**
 * Joins the networks of a full grid: it has a box reopened across each gap, and wishes for a way through it.
 * The rest of the box goes back as it was where it can, so that mending one gap seldom opens another.
 */
export function joiner(
  board: Board,
  walkways: Walkways,
  { cells, wishes, onRound }: Task,
): Required<Pick<Watcher, 'review' | 'reopened' | 'wish' | 'weigh'>> {
  const lay = router(board, walkways.faces);
  /** By cell, its tile before this mend; and where that has changed since. */
  const tiles = new Int32Array(board.cellCount);
  let changed: Box[] = [];
  const keeper = keepOld(tiles)(board);
  let isKeeping = false;
  /** By cell, its network at the start of this round. */
  let labels: Int32Array;
  let gaps: Gap[] = [];
  let gap: Gap | undefined;
  let rounds = 0;
  let fewest = Infinity;
  let stalls = 0;

  function lookOver(): void {
    const { labels: all, sizes } = walkways.label();
    const wanted = cells && new Set(cells.map((cell) => all[cell]));
    const count = wanted?.size ?? sizes.length - 1;
    if (count <= 1) return;
    onRound?.();
    labels = wanted ? all.map((label) => (wanted.has(label) ? label : 0)) : all;
    changed = [{ at: [0, 0, 0], size: board.size }];
    gaps = findGaps(board, labels.slice(), count, Math.min(rounds++ >> 1, 4));
    // Each size of box is tried half as often as the one before: large ones cost more, and undo more good work.
    const extra = 31 - Math.clz32(rounds & -rounds);
    for (const each of gaps) each.reach += extra + ((extra * extra) >> 2);
    stalls = wanted || count < fewest || stalls > MOST_STALLS ? 0 : stalls + count;
    fewest = Math.min(fewest, count);
    // The last resort solves the whole grid again round the largest network alone.
    if (stalls > MOST_STALLS) gaps = [{ label: largest(sizes), cell: 0, reach: board.cellCount, left: 0 }];
  }

  return {
    review() {
      if (gaps.length === 0) lookOver();
      for (const box of changed.splice(0))
        forEachCell(board.size, box, (cell) => {
          tiles[cell] = board.tile(cell);
        });
      gap = gaps.pop();
      return gap;
    },
    reopened(boxes) {
      if (!gap) return;
      const own = gap.label;
      changed.push(...boxes);
      isKeeping = stalls > MOST_STALLS;
      if (isKeeping) {
        const unwalkable = board.tiles((tile) => !walkways.faces[tile]);
        wishes = [...labels].flatMap((label, cell): Wish[] => (label === own ? [] : [[cell, unwalkable]])).values();
        return;
      }
      const isOwn = (cell: number): boolean => labels[cell] === own && board.tile(cell) >= 0;
      const from: number[] = [];
      for (const box of boxes)
        forEachCell(board.size, clipBox(board.size, box, 1), (cell) => isOwn(cell) && from.push(cell));
      // A network that lies wholly within the boxes is better rolled afresh than put back, and now and then any is.
      isKeeping = from.length > 0 && rounds % 3 > 0;
      wishes = lay({ from, isGoal: (cell) => labels[cell] > 0 && board.tile(cell) >= 0, isBarred: isOwn });
    },
    wish: () => wishes?.next().value,
    weigh: (cell) => (isKeeping ? keeper.weigh?.(cell) : undefined),
  };
}
