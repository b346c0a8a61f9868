import type { Changes, Layout, Stream } from '#scene';
import type { Board } from './board.ts';

/** What is said of a run at one moment. */
export interface Moment {
  fraction: number;
  milliseconds: number;
  /** The cell just decided, or -1. */
  last: number;
}

/** The way to a moment from the one beside it. */
interface Move {
  changes: Changes[];
  moment: Moment;
}

export const OUTSET: Moment = { fraction: 0, milliseconds: 0, last: -1 };

/** Only so many steps can be taken back, so that a long run does not fill memory with its past. */
const MOST_REMEMBERED = 10_000;

/** Stands between a run and the board, and remembers each step. The solver only goes forward; this replays. */
export class Timeline implements Stream {
  moment = OUTSET;
  private readonly past: Move[] = [];
  private readonly future: Move[] = [];
  private undoing: Changes[] = [];

  constructor(private readonly board: Board) {}

  get hasPast(): boolean {
    return this.past.length > 0;
  }

  get hasFuture(): boolean {
    return this.future.length > 0;
  }

  begin(layout: Layout): void {
    this.board.begin(layout);
  }

  apply(changes: Changes): void {
    this.catchUp();
    this.undoing.push(this.board.inverseOf(changes));
    this.board.apply(changes);
  }

  /** Closes the changes since the last mark. If they were one step, it can be taken back; if not, nothing can. */
  mark(moment: Moment, isStep: boolean): void {
    this.catchUp();
    if (isStep) this.past.push({ changes: this.undoing, moment: this.moment });
    else this.past.length = 0;
    if (this.past.length > MOST_REMEMBERED) this.past.shift();
    this.undoing = [];
    this.moment = moment;
  }

  back(): void {
    this.travel(this.past, this.future);
  }

  forward(): void {
    this.travel(this.future, this.past);
  }

  /** Replays all that was taken back. */
  catchUp(): void {
    while (this.hasFuture) this.forward();
  }

  private travel(from: Move[], to: Move[]): void {
    const move = from.pop();
    if (!move) return;
    // A frame names a cell once, so the order of its parts does not matter.
    to.push({ changes: move.changes.map((changes) => this.board.inverseOf(changes)), moment: this.moment });
    for (const changes of move.changes) this.board.apply(changes);
    this.moment = move.moment;
  }
}
