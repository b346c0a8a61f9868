import type { Board, Fault, Watcher, Wish } from '../core/constraint.ts';
import { type Box, clipBox, forEachCell } from '../model/grid.ts';
import { findGaps, type Gap } from './gaps.ts';
import { keepOld } from './keep-old.ts';
import { Router } from './router.ts';
import { largest, type Walkways } from './walkways.ts';

/** After so many mends that leave no fewer networks, the smaller ones are taken to be past joining. */
const MOST_STALLS = 80;

/**
 * Joins the networks of a full grid: it has a box reopened across each gap, and wishes for a way through it.
 * The rest of the box goes back as it was where it can, so that mending one gap seldom opens another.
 */
export class Joiner implements Watcher {
  readonly router: Router;
  /** Still to be made. */
  wishes?: Iterator<Wish>;
  /** How many times the whole grid has been looked over. */
  reviews = 0;
  private gaps: Gap[] = [];
  private gap?: Gap;
  /** By cell, its network at the last look over the grid. */
  private labels!: Int32Array;
  /** By cell, its tile before this mend; and where that has changed since. */
  private readonly tiles: Int32Array;
  private boxes: Box[] = [];
  private keeper?: Watcher;
  private fewest = Infinity;
  private stalls = 0;

  constructor(
    private readonly board: Board,
    private readonly walkways: Walkways,
    /** Only the networks of these cells matter. */
    private readonly cells?: number[],
  ) {
    this.router = new Router(board, walkways.faces);
    this.tiles = new Int32Array(board.cellCount);
  }

  review(): Fault | undefined {
    const { board, tiles } = this;
    if (this.gaps.length === 0) this.lookOver();
    for (const box of this.boxes.splice(0))
      forEachCell(board.size, box, (cell) => {
        tiles[cell] = board.tile(cell);
      });
    this.gap = this.gaps.pop();
    return this.gap;
  }

  reopened(boxes: readonly Box[]): void {
    const { board, labels, gap } = this;
    if (!gap) return;
    this.boxes.push(...boxes);
    if (this.stalls > MOST_STALLS) {
      const unwalkable = board.tiles((tile) => !this.walkways.faces[tile]);
      this.wishes = [...labels]
        .flatMap((label, cell): Wish[] => (label === gap.label ? [] : [[cell, unwalkable]]))
        .values();
      this.keeper = keepOld(this.tiles)(board);
      return;
    }
    const isOwn = (cell: number): boolean => labels[cell] === gap.label && board.tile(cell) >= 0;
    const from: number[] = [];
    for (const box of boxes)
      forEachCell(board.size, clipBox(board.size, box, 1), (cell) => isOwn(cell) && from.push(cell));
    // A network that lies wholly within the boxes is better rolled afresh than put back, and now and then any is.
    this.keeper = from.length > 0 && this.reviews % 3 > 0 ? keepOld(this.tiles)(board) : undefined;
    this.wishes = this.router.lay({
      from,
      isGoal: (cell) => labels[cell] > 0 && board.tile(cell) >= 0,
      isBarred: isOwn,
    });
  }

  wish(): Wish | undefined {
    const next = this.wishes?.next();
    return next?.done ? undefined : next?.value;
  }

  weigh(cell: number): ArrayLike<number> | undefined {
    return this.keeper?.weigh?.(cell);
  }

  private lookOver(): void {
    const { board } = this;
    const { labels, sizes } = this.walkways.label();
    const wanted = this.cells && new Set(this.cells.map((cell) => labels[cell]));
    const count = wanted?.size ?? sizes.length - 1;
    if (count <= 1) return;
    this.labels = wanted ? labels.map((label) => (wanted.has(label) ? label : 0)) : labels;
    this.boxes = [{ at: [0, 0, 0], size: board.size }];
    this.gaps = findGaps(board, this.labels.slice(), count, Math.min(this.reviews++ >> 1, 4));
    // Each size of box is tried half as often as the one before: large ones cost more, and undo more good work.
    const extra = 31 - Math.clz32(this.reviews & -this.reviews);
    for (const gap of this.gaps) gap.reach += extra + ((extra * extra) >> 2);
    this.stalls = wanted || count < this.fewest || this.stalls > MOST_STALLS ? 0 : this.stalls + count;
    this.fewest = Math.min(this.fewest, count);
    // The last resort solves the whole grid again round the largest network alone.
    if (this.stalls > MOST_STALLS) this.gaps = [{ label: largest(sizes), cell: 0, reach: board.cellCount, left: 0 }];
  }
}
