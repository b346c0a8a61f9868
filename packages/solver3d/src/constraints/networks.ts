import type { WalkGraph } from '../level/walk-graph.ts';
import { pushTo } from '../model/counts.ts';

/** The floods that have met. */
interface Flood {
  merged?: Flood;
  /** How many of its cells are still to be walked on from. */
  pending: number;
  size: number;
}

function rootOf(flood: Flood): Flood {
  let root = flood;
  while (root.merged) root = root.merged;
  return root;
}

/**
 * Finds the networks that are cut off from the largest, at a cost that follows what has changed since the last look.
 * Floods spread from the changes in step. Those that run dry are whole networks, and the last one left is the largest.
 */
export class Networks {
  /** How many cells are walkable. */
  total = 0;
  private changed: number[] = [];
  private islands: number[][] = [];
  /** By cell, one more than its place in the queue of the look under way, or 0. */
  private readonly places: Int32Array;

  constructor(private readonly graph: WalkGraph) {
    this.places = new Int32Array(graph.lattice.cellCount);
  }

  /** Notes that a cell has other walkable faces now than these. */
  note(cell: number, oldFaces: number): void {
    const faces = this.graph.facesAt(cell);
    if (faces === oldFaces) return;
    this.changed.push(cell);
    this.total += +(faces !== 0) - +(oldFaces !== 0);
  }

  /** Every network but the largest, each by rising index. */
  findIslands(): number[][] {
    const { graph, places, changed, total } = this;
    const { lattice } = graph;
    const faceCount = lattice.grid.faces.length;
    const queue: number[] = [];
    const floods: Flood[] = [];
    let spreading = 0;
    const seed = (cell: number): void => {
      if (cell < 0 || places[cell] > 0 || graph.facesAt(cell) === 0) return;
      places[cell] = queue.push(cell);
      floods.push({ pending: 1, size: 1 });
      spreading++;
    };
    for (const cell of changed) {
      seed(cell);
      for (let face = 0; face < faceCount; face++) seed(lattice.neighbour(cell, face));
    }
    for (const [cell] of this.islands) seed(cell);
    // A flood that is larger than this holds a part of what was the largest network.
    const doubtful = this.islands.reduce((sum, island) => sum + island.length, changed.length);

    let dry = 0;
    let largestDry = 0;
    const isLargestKnown = (): boolean => spreading === 1 && queue.length - dry > doubtful && total - dry > largestDry;
    for (let next = 0; next < queue.length && !isLargestKnown(); next++) {
      let flood = rootOf(floods[next]);
      for (let face = 0; face < faceCount; face++) {
        const other = graph.through(queue[next], face);
        if (other < 0) continue;
        if (places[other] === 0) {
          places[other] = queue.push(other);
          floods.push(flood);
          flood.pending++;
          flood.size++;
        } else if (rootOf(floods[places[other] - 1]) !== flood) {
          flood = merge(flood, rootOf(floods[places[other] - 1]));
          spreading--;
        }
      }
      if (--flood.pending > 0) continue;
      spreading--;
      dry += flood.size;
      largestDry = Math.max(largestDry, flood.size);
    }

    const whole = new Map<Flood, number[]>();
    queue.forEach((cell, index) => {
      const flood = rootOf(floods[index]);
      places[cell] = 0;
      if (flood.pending === 0) pushTo(whole, flood, cell);
    });
    // The order must not depend on earlier looks, or the same edit could end in different worlds.
    const found = [...whole.values()].map((cells) => Array.from(Int32Array.from(cells).sort()));
    found.sort((a, b) => b.length - a.length || a[0] - b[0]);
    this.changed = [];
    this.islands = dry === total ? found.slice(1) : found;
    return this.islands;
  }
}

function merge(a: Flood, b: Flood): Flood {
  const [larger, smaller] = a.size < b.size ? [b, a] : [a, b];
  smaller.merged = larger;
  larger.pending += smaller.pending;
  larger.size += smaller.size;
  return larger;
}
