import type { Board, Fault, Watcher, Wish } from '../core/constraint.ts';
import { type Box, clipBox, forEachCell } from '../model/grid.ts';
import { findGaps } from './gaps.ts';
import { Router } from './router.ts';
import type { Walkways } from './walkways.ts';

/** Joins the networks of a full grid: it has a box reopened across each gap, and wishes for ways through it. */
export class Joiner implements Watcher {
  readonly router: Router;
  /** Still to be made. */
  wishes?: Iterator<Wish, undefined>;
  /** How many times the whole grid has been looked over. */
  reviews = 0;
  private gaps: Fault[] = [];

  constructor(
    private readonly board: Board,
    private readonly walkways: Walkways,
    /** How many cells to search to learn that two ways are already joined outside the box. */
    private readonly sight: number,
    /** Only the networks of these cells matter. */
    private readonly cells?: number[],
  ) {
    this.router = new Router(board, walkways.faces);
  }

  review(): Fault | undefined {
    if (this.gaps.length > 0) return this.gaps.pop();
    const { labels, sizes } = this.walkways.label();
    const wanted = this.cells && new Set(this.cells.map((cell) => labels[cell]));
    const count = wanted?.size ?? sizes.length - 1;
    if (count <= 1) return undefined;
    const kept = wanted ? labels.map((label) => (wanted.has(label) ? label : 0)) : labels;
    const gaps = findGaps(this.board, kept, count, Math.min(this.reviews++ >> 1, 4));
    // Each size of box is tried half as often as the one before: large ones cost more, and undo more good work.
    const extra = 31 - Math.clz32(this.reviews & -this.reviews);
    this.gaps = gaps.map((gap) => ({ ...gap, reach: gap.reach + extra + ((extra * extra) >> 2) }));
    return this.gaps.pop();
  }

  reopened(boxes: readonly Box[]): void {
    if (this.reviews > 0) this.wishes = this.rejoin(boxes);
  }

  wish(): Wish | undefined {
    const wish = this.wishes?.next().value;
    if (!wish) this.wishes = undefined;
    return wish;
  }

  /** Joins every way that leads into the boxes, so that mending one gap opens no other. */
  private *rejoin(boxes: readonly Box[]): Generator<Wish, undefined> {
    const { board, walkways } = this;
    const leadsIn = (cell: number, face: number): boolean => {
      const other = (walkways.facesAt(cell) >> face) & 1 ? board.neighbour(cell, face) : -1;
      return other >= 0 && board.tile(other) < 0;
    };
    const ends = new Set<number>();
    for (const box of boxes)
      forEachCell(board.size, clipBox(board.size, box, 1), (cell) => {
        for (let face = 0; face < 6; face++) if (leadsIn(cell, face)) ends.add(cell);
      });

    for (const first of ends) {
      const joined = new Set<number>();
      const from: number[] = [];
      for (let cell: number | undefined = first; cell !== undefined && walkways.facesAt(cell) !== 0; ) {
        const count = Math.abs(walkways.flood(cell, this.sight));
        board.spend(count);
        for (const end of ends) if (walkways.wasReached(end) && ends.delete(end)) from.push(end);
        for (const end of from) joined.add(end);
        if (ends.size === 0) return;
        cell = yield* this.router.lay({
          from,
          isGoal: (goal) => ends.has(goal),
          isBarred: (barred) => joined.has(barred),
        });
      }
    }
  }
}
