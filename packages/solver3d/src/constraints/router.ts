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

  /** A wish for each cell of a way, the goal first; none when there is no way. */
  route({ from, isGoal, isBarred, priority = (_, steps) => steps }: Errand): Wish[] {
    const { board, faces } = this;
    const unvisited = new Map<number, Set<number>>();
    const queues: Stop[][] = [[]];
    let lowest = 0;
    for (const cell of from)
      for (const tile of board.candidates(cell)) queues[0].push({ cell, tile, steps: 0, face: -1 });
    for (let stops = 0; lowest < queues.length && stops < MOST_STOPS; ) {
      const stop = queues[lowest]?.pop();
      if (!stop) {
        lowest++;
        continue;
      }
      stops++;
      board.spend(2);
      if (stop.from && isGoal(stop.cell)) return this.wishesFor(stop);
      for (let face = 0; face < 6; face++) {
        const cell = (faces[stop.tile] >> face) & 1 ? board.neighbour(stop.cell, face) : -1;
        if (cell < 0 || cell === stop.from?.cell || isBarred?.(cell)) continue;
        const tiles = unvisited.get(cell) ?? new Set(board.candidates(cell));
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
    return wishes;
  }
}
