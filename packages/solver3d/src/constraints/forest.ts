import { FACES } from '../model/faces.ts';
import type { Board, Watcher } from '../search/constraint.ts';

/**
 * Refuses loops in the walkable network, with a union-find over the decided cells. That cannot drop a cell, so when
 * one is reopened it is wound back to before that cell, and the later ones are added again.
 */
export function forest(board: Board, faces: Uint8Array): Watcher {
  const walkableOn = FACES.map((_, face) => board.tiles((tile) => (faces[tile] >> face) & 1));
  /** By cell: its parent, or for a root minus the size of its tree. */
  const parents = new Int32Array(board.cellCount).fill(-1);
  /** By cell: one more than its place in `added`, or 0. */
  const places = new Int32Array(board.cellCount);
  const added: { cell: number; tile: number; overwritten: [cell: number, parent: number][] }[] = [];
  const waiting: number[] = [];

  const rootOf = (cell: number): number => (parents[cell] < 0 ? cell : rootOf(parents[cell]));

  /** The trees that are sure to be joined in this cell; undefined if one is there twice. */
  function treesAt(cell: number): number[] | undefined {
    const roots: number[] = [];
    for (let face = 0; face < 6; face++) {
      const other = board.neighbour(cell, face);
      const leadsHere = other >= 0 && places[other] > 0 && (faces[added[places[other] - 1].tile] >> (face ^ 1)) & 1;
      if (!leadsHere || board.test(cell, walkableOn[face]) !== 'yes') continue;
      if (roots.includes(rootOf(other))) return undefined;
      roots.push(rootOf(other));
    }
    return roots;
  }

  function add(cell: number, tile: number, trees: number[]): void {
    const roots = [cell, ...trees];
    places[cell] = added.push({ cell, tile, overwritten: roots.map((root) => [root, parents[root]]) });
    const largest = roots.reduce((a, b) => (parents[b] < parents[a] ? b : a));
    for (const root of roots) {
      if (root === largest) continue;
      parents[largest] += parents[root];
      parents[root] = largest;
    }
  }

  return {
    update(changed) {
      const kept = changed.reduce(
        (least, cell) => (places[cell] > 0 ? Math.min(least, places[cell] - 1) : least),
        added.length,
      );
      board.spend((added.length - kept) >> 2);
      // Decided cells go on top, to be added before open ones are judged.
      for (const cell of changed) if (board.tile(cell) < 0) waiting.push(cell);
      for (const cell of changed) if (board.tile(cell) >= 0) waiting.push(cell);
      for (const { cell, overwritten } of added.splice(kept).reverse()) {
        for (const [root, parent] of overwritten) parents[root] = parent;
        places[cell] = 0;
        waiting.push(cell);
      }
      for (; waiting.length > 0; waiting.pop()) {
        const cell = waiting[waiting.length - 1];
        if (places[cell] > 0) continue;
        // An open cell that one tree is sure to enter twice is already a loop, and the quicker place to learn it.
        const trees = treesAt(cell);
        if (!trees) return cell;
        const tile = board.tile(cell);
        if (tile >= 0 && faces[tile] !== 0) add(cell, tile, trees);
      }
      return undefined;
    },
  };
}
