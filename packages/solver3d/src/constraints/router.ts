import type { Board, TileSet, Wish } from '../core/constraint.ts';

/** A tile in a cell, and the way that led there. */
interface Stop {
  cell: number;
  tile: number;
  steps: number;
  /** The face of `from` that was walked through. */
  face: number;
  from?: Stop;
}

/** What a route is to do. */
export interface Errand {
  from: number[];
  isGoal(cell: number): boolean;
  isBarred?(cell: number): boolean;
  /** Which cells to try first: a small whole number. By default, the nearest. */
  priority?(cell: number, steps: number): number;
}

const MOST_STOPS = 100_000;
const MOST_DETOURS = 24;
/** Of the tiles in a cell that have the same walkable faces, only so many are walked on from. */
const MOST_ALIKE = 2;

/** Finds walkable ways through open cells. It walks tile by tile, so a way only climbs where the kit has stairs. */
export class Router {
  /** By tile and face, the tiles that one can walk on to. */
  private readonly onward: (readonly number[])[] = [];
  /** By face bits, the tiles that are walkable on all of them. */
  private readonly sets: TileSet[] = [];

  constructor(
    private readonly board: Board,
    private readonly faces: Uint8Array,
  ) {}

  /**
   * Wishes for a way, cell by cell, and returns the goal if it got there.
   * Other constraints may refuse a step, and it then looks for another way on from what it has laid.
   */
  *lay(errand: Errand): Generator<Wish, number | undefined> {
    const from = new Set(errand.from);
    for (let detours = 0, isBlocked = true; isBlocked && detours < MOST_DETOURS; detours++) {
      const way = this.route({ ...errand, from: [...from] });
      isBlocked = false;
      for (const wish of way) {
        from.add(wish[0]);
        yield wish;
        isBlocked = this.board.test(...wish) !== 'yes';
        if (isBlocked) break;
      }
      if (!isBlocked) return way.at(-1)?.[0];
    }
    return undefined;
  }

  /** A wish for each cell of a way; none when there is no way. */
  private route({ from, isGoal, isBarred, priority = (_, steps) => steps }: Errand): Wish[] {
    const { board, faces } = this;
    const unvisited = new Map<number, Set<number>>();
    const queues: Stop[][] = [[]];
    const walked = new Map<number, number>();
    let lowest = 0;
    for (const cell of from)
      for (const tile of board.candidates(cell).tiles) queues[0].push({ cell, tile, steps: 0, face: -1 });
    for (let stops = 0; lowest < queues.length && stops < MOST_STOPS; ) {
      const queue = queues[lowest];
      if (!queue?.length) {
        lowest++;
        continue;
      }
      // Equal ways are taken at random, so that a second try is not the first again.
      const index = board.random.below(queue.length);
      const stop = queue[index];
      queue[index] = queue[queue.length - 1];
      queue.pop();
      const kind = 64 * stop.cell + faces[stop.tile];
      const alike = walked.get(kind) ?? 0;
      if (alike === MOST_ALIKE) continue;
      walked.set(kind, alike + 1);
      stops++;
      board.spend(4);
      if (stop.from && isGoal(stop.cell)) return this.wishesFor(stop);
      for (let face = 0; face < 6; face++) {
        const cell = (faces[stop.tile] >> face) & 1 ? board.neighbour(stop.cell, face) : -1;
        if (cell < 0 || cell === stop.from?.cell || isBarred?.(cell)) continue;
        const tiles = unvisited.get(cell) ?? new Set(board.candidates(cell).tiles);
        unvisited.set(cell, tiles);
        const steps = stop.steps + 1;
        const rank = priority(cell, steps);
        for (const tile of this.onwardFrom(stop.tile, face)) {
          if (!tiles.delete(tile)) continue;
          queues[rank] ??= [];
          queues[rank].push({ cell, tile, steps, face, from: stop });
          lowest = Math.min(lowest, rank);
        }
      }
    }
    return [];
  }

  private onwardFrom(tile: number, face: number): readonly number[] {
    const { board, faces } = this;
    this.onward[6 * tile + face] ??= board.tiles(
      (other) => (faces[other] >> (face ^ 1)) & 1 && board.allows(tile, face, other),
    ).tiles;
    return this.onward[6 * tile + face];
  }

  /** Asks only for the faces that the way uses, so that the weights still choose the tiles. */
  private wishesFor(goal: Stop): Wish[] {
    const wishes: Wish[] = [];
    for (let stop: Stop | undefined = goal, exit = 0; stop; exit = 1 << stop.face, stop = stop.from) {
      const used = exit | (stop.from ? 1 << (stop.face ^ 1) : 0);
      this.sets[used] ??= this.board.tiles((tile) => (this.faces[tile] & used) === used);
      wishes.push([stop.cell, this.sets[used]]);
    }
    return wishes.reverse();
  }
}
