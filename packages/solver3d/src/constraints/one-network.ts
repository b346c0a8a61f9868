import type { TileSet, Wish } from '../solver/index.ts';
import type { SingleCrossing } from './crossing.ts';
import { join } from './join.ts';
import { type Mend, mender } from './mender.ts';
import { Networks } from './networks.ts';
import type { Ways } from './ways.ts';

/** After so many joins that leave no fewer networks, the smaller ones are taken to be past joining. */
const MOST_STALLS = 80;

/** How a map is pruned: its smaller networks are removed by choice, and joined only where that fails. */
export interface Pruning {
  /** What to put in their place where it fits. */
  blank: TileSet;
  /** A network that holds one of these cells stays as it is. */
  spared: Set<number>;
}

/** Makes one network of a full grid's walkable cells. Each of the others is joined to a neighbour, or else removed. */
export function oneNetwork(
  ways: Ways,
  { pruning, crossing }: { pruning?: Pruning; crossing?: SingleCrossing },
): ReturnType<typeof mender> {
  const { board, graph, map, unwalkable } = ways;
  const networks = new Networks(graph);
  /** In an edit, the cells that can change and those beside them. A network elsewhere is none of its doing. */
  let edited: Set<number> | undefined;
  /** The networks that this round has yet to mend, and how many it began with. */
  let islands: number[][] = [];
  let count = 0;
  let largest = 0;
  let rounds = 0;
  let fewest = Infinity;
  let stalls = 0;
  let isRemoving = false;
  /** The network of the last join, and how many joins in a row have left theirs alone. */
  let joined: number[] | undefined;
  let failures = 0;

  function beginRound(): void {
    const all = networks.findIslands();
    largest = all.reduce((rest, island) => rest - island.length, networks.total);
    islands = all.filter(
      (island) => !island.some((cell) => pruning?.spared.has(cell)) && island.some((cell) => edited?.has(cell) ?? true),
    );
    count = islands.length;
    stalls = count < fewest ? 0 : stalls + count;
    isRemoving = pruning ? rounds % 2 === 0 : stalls > MOST_STALLS || (isRemoving && count < fewest);
    if (isRemoving) stalls = 0;
    fewest = Math.min(fewest, count);
    rounds++;
  }

  /** How much of a network can still be walked to from its first walkable cell; Infinity once that leads beyond it. */
  function reachWithin(island: number[]): number {
    const own = new Set(island);
    const from = island.filter((cell) => graph.facesAt(cell) !== 0).slice(0, 1);
    const { cells } = graph.search(from, { isGoal: (cell) => !own.has(cell) });
    return cells.every((cell) => own.has(cell)) ? cells.length : Infinity;
  }

  /** An earlier mend of this round may have reached it. */
  const isUnchanged = (island: number[]): boolean => reachWithin(island) === island.length;

  const removal = (island: number[]): Mend => ({
    cells: island,
    reach: 0,
    wishes: () =>
      [unwalkable, ...(pruning ? [pruning.blank] : [])].flatMap((set) => island.map((cell): Wish => [cell, set])),
  });

  // In a mirrored world, a network as large as the largest may be its image, which would go with it.
  const mayBeTwin = (island: number[]): boolean => island.length === largest && ways.twinsOf(island[0]).length > 0;

  const canRemove = (island: number[]): boolean =>
    (!mayBeTwin(island) || rounds > MOST_STALLS) && !island.some((cell) => board.isFixed(cell));

  return mender(board, {
    onChange: (cell, oldTile) => networks.note(cell, ways.facesOf(oldTile)),
    began(cells) {
      edited = new Set(map.search(cells, { mostSteps: 1 }).cells);
      [islands, rounds, fewest, stalls, isRemoving, joined, failures] = [[], 0, Infinity, 0, false, undefined, 0];
    },
    review() {
      if (joined) failures = reachWithin(joined) === Infinity ? 0 : failures + 1;
      while (islands.length > 0 && !isUnchanged(islands[islands.length - 1])) islands.pop();
      if (islands.length === 0) beginRound();
      if (failures > MOST_STALLS) [isRemoving, failures] = [true, 0];
      const island = islands.pop();
      joined = island && isRemoving && canRemove(island) ? undefined : island;
      return (
        island && {
          mend: joined ? join(ways, island, rounds, { avoidsImage: crossing?.exists }) : removal(island),
          left: count,
        }
      );
    },
  });
}
