import type { Reached } from '../level/walk-graph.ts';
import type { MarkKind } from '../model/world.ts';
import type { TileSet } from '../solver/index.ts';
import type { Cuts } from './cuts.ts';
import type { Ways } from './ways.ts';

/** What a lock costs, in lengths of a stage of the way: where it can be walked round, in a room, and at a junction. */
const BYPASS_COST = 0.6;
const ROOM_COST = 2;
const JUNCTION_COST = 0.3;
/** How well a cell suits a mark's module, against 1 if it holds it: if it has the same walkable faces, and if not. */
const SAME_FACES = 0.8;
const OTHER_FACES = 0.3;

/** Chooses the cells of a quest's marks in a full grid. */
export class MarkChooser {
  constructor(
    private readonly ways: Ways,
    private readonly modules: Partial<Record<MarkKind, TileSet>>,
  ) {}

  /** Two cells about as far apart as any: the farthest from anywhere in the largest network, and the farthest from that. */
  ends(): [start: number, goal: number] | undefined {
    const { graph, board } = this.ways;
    const largest = graph.networks().reduce((a, b) => (b.length > a.length ? b : a), []);
    board.spend(largest.length);
    if (largest.length < 2) return undefined;
    const start = this.farthest(graph.search([largest[board.random.below(largest.length)]]), 'start');
    return [start, this.farthest(graph.search([start]), 'goal', start)];
  }

  /** The indices on a way for its locks: evenly spaced, but drawn to passages that cannot be walked round as it is. */
  locks(way: number[], count: number, cuts: Cuts): number[] {
    const { graph, board } = this.ways;
    const farthest = cuts.bypasses(way);
    const stage = (way.length - 1) / (count + 1);
    const indices: number[] = [];
    for (let lock = 1; lock <= count; lock++) {
      const costAt = (index: number): number =>
        Math.abs(index / stage - lock) +
        BYPASS_COST * +(farthest[index - 1] > index) +
        ROOM_COST * +[index - 1, index + 1].some((other) => cuts.isWithinRoom(way[index], way[other])) +
        JUNCTION_COST * (+(graph.neighbours(way[index]).length > 2) + board.random.fraction()) -
        this.suitability(way[index], 'lock');
      // Each lock leaves a cell before it for its key, and room for the locks after it.
      const [least, most] = [(indices.at(-1) ?? 0) + 2, way.length - 2 - 2 * (count - lock)];
      const costs = way.slice(least, most + 1).map((_, offset) => costAt(least + offset));
      indices.push(least + costs.indexOf(costs.reduce((a, b) => Math.min(a, b))));
    }
    return indices;
  }

  /** Of the cells that a search has reached, the one that is farthest and suits the mark best. */
  farthest({ cells, steps }: Reached, kind: MarkKind, except?: number): number {
    const scores = cells.map((cell, index) =>
      cell === except ? 0 : (steps[index] + 1) * this.suitability(cell, kind),
    );
    return cells[scores.lastIndexOf(scores.reduce((a, b) => Math.max(a, b)))];
  }

  private suitability(cell: number, kind: MarkKind): number {
    const { board, graph, faces } = this.ways;
    const wanted = this.modules[kind];
    if (!wanted || board.test(cell, wanted) === 'yes') return 1;
    if (board.isFixed(cell)) return Number.MIN_VALUE;
    return wanted.tiles.some((tile) => faces[tile] === graph.facesAt(cell)) ? SAME_FACES : OTHER_FACES;
  }
}
