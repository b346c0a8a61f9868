import { addTo } from '../model/counts.ts';
import type { Board, TileSet, Wish } from '../search/constraint.ts';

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
interface Errand {
  from: number[];
  isGoal(cell: number): boolean;
  isBarred?(cell: number): boolean;
  /** Which cells to try first: a small whole number. By default, the nearest. */
  priority?(cell: number, steps: number): number;
}

/** Wishes for a way, cell by cell. */
type Router = (errand: Errand) => Generator<Wish>;

const MOST_STOPS = 100_000;
const MOST_DETOURS = 24;
/** Of the tiles in a cell that have the same walkable faces, only so many are walked on from. */
const MOST_ALIKE = 2;

/** Finds walkable ways through open cells. It walks tile by tile, so a way only climbs where the kit has stairs. */
export function router(board: Board, faces: Uint8Array): Router {
  /** By tile and face, the tiles that one can walk on to. */
  const onward: (readonly number[])[] = [];
  /** By face bits, the tiles that are walkable on all of them. */
  const sets: TileSet[] = [];

  /** A wish for each cell of a way; none when there is no way. */
  function route({ from, isGoal, isBarred, priority = (_, steps) => steps }: Errand): Wish[] {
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
      if (addTo(walked, 64 * stop.cell + faces[stop.tile]) >= MOST_ALIKE) continue;
      stops++;
      board.spend(4);
      if (stop.from && isGoal(stop.cell)) return wishesFor(stop);
      for (let face = 0; face < 6; face++) {
        const cell = (faces[stop.tile] >> face) & 1 ? board.neighbour(stop.cell, face) : -1;
        if (cell < 0 || cell === stop.from?.cell || isBarred?.(cell)) continue;
        const tiles = unvisited.get(cell) ?? new Set(board.candidates(cell).tiles);
        unvisited.set(cell, tiles);
        const steps = stop.steps + 1;
        const rank = priority(cell, steps);
        for (const tile of onwardFrom(stop.tile, face)) {
          if (!tiles.delete(tile)) continue;
          queues[rank] ??= [];
          queues[rank].push({ cell, tile, steps, face, from: stop });
          lowest = Math.min(lowest, rank);
        }
      }
    }
    return [];
  }

  function onwardFrom(tile: number, face: number): readonly number[] {
    onward[6 * tile + face] ??= board.tiles(
      (other) => (faces[other] >> (face ^ 1)) & 1 && board.allows(tile, face, other),
    ).tiles;
    return onward[6 * tile + face];
  }

  /** Asks only for the faces that the way uses, so that the weights still choose the tiles. */
  function wishesFor(goal: Stop): Wish[] {
    const wishes: Wish[] = [];
    for (let stop: Stop | undefined = goal, exit = 0; stop; exit = 1 << stop.face, stop = stop.from) {
      const used = exit | (stop.from ? 1 << (stop.face ^ 1) : 0);
      sets[used] ??= board.tiles((tile) => (faces[tile] & used) === used);
      wishes.push([stop.cell, sets[used]]);
    }
    return wishes.reverse();
  }

  // Other constraints may refuse a step, and it then looks for another way on from what it has laid.
  return function* (errand) {
    const from = new Set(errand.from);
    for (let detours = 0, isBlocked = true; isBlocked && detours < MOST_DETOURS; detours++) {
      isBlocked = false;
      for (const wish of route({ ...errand, from: [...from] })) {
        from.add(wish[0]);
        yield wish;
        isBlocked = board.test(...wish) !== 'yes';
        if (isBlocked) break;
      }
    }
  };
}
