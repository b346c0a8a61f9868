import { bitOf, type FaceBits, hasFace } from '../level/walkable.ts';
import type { Watcher } from '../solver/index.ts';
import { DisjointSets } from './disjoint-sets.ts';
import type { Ways } from './ways.ts';

/**
 * Refuses every loop that does not lie within one room, with a union-find over the decided cells. That cannot drop a
 * cell, so when one is reopened it is wound back to before that cell, and the later ones are added again.
 */
export function refuseLoops({ board, faces, router }: Ways, roomFaces: FaceBits): Required<Pick<Watcher, 'update'>> {
  const { lattice, grid } = board;
  const walkableOn = grid.faces.map((_, face) => router.tilesWith(bitOf(face)));
  const networks = new DisjointSets(board.cellCount);
  const rooms = new DisjointSets(board.cellCount);
  /** By cell: one more than its place in `added`, or 0. */
  const places = new Int32Array(board.cellCount);
  const added: { cell: number; tile: number; networksMark: number; roomsMark: number }[] = [];
  const waiting: number[] = [];

  // Where a map wraps round one cell, a passage straight through that cell leads back into it.
  for (const [face, back] of board.wrap.includes(true) ? grid.oppositeNumbers.entries() : []) {
    const across = bitOf(face) | bitOf(back);
    const others = board.tiles((tile) => (faces[tile] & ~roomFaces[tile] & across) !== across);
    for (let cell = 0; cell < board.cellCount; cell++)
      if (lattice.neighbour(cell, face) === cell) board.keep(cell, others);
  }

  /** Joins a cell to the added neighbours that are sure to lead into it. False if that closes a loop. */
  function link(cell: number): boolean {
    for (const face of board.faces) {
      const other = lattice.neighbour(cell, face);
      if (other < 0 || places[other] === 0) continue;
      const { tile } = added[places[other] - 1];
      const back = grid.oppositeNumbers[face];
      if (!hasFace(faces[tile], back) || board.test(cell, walkableOn[face]) !== 'yes') continue;
      const isWithinRoom = hasFace(roomFaces[tile], back) && !rooms.unite(cell, other);
      if (!isWithinRoom && !networks.unite(cell, other)) return false;
    }
    return true;
  }

  function rewind({ networksMark, roomsMark }: (typeof added)[number]): void {
    networks.rewind(networksMark);
    rooms.rewind(roomsMark);
  }

  return {
    update(changed) {
      const kept = changed.reduce(
        (least, cell) => (places[cell] > 0 ? Math.min(least, places[cell] - 1) : least),
        added.length,
      );
      // Decided cells go on top, to be added before open ones are judged.
      for (const cell of changed) if (board.tile(cell) < 0) waiting.push(cell);
      for (const cell of changed) if (board.tile(cell) >= 0) waiting.push(cell);
      if (kept < added.length) rewind(added[kept]);
      for (const { cell } of added.splice(kept).reverse()) {
        places[cell] = 0;
        if (board.tile(cell) >= 0) waiting.push(cell);
      }
      for (; waiting.length > 0; waiting.pop()) {
        const cell = waiting[waiting.length - 1];
        if (places[cell] > 0) continue;
        const entry = { cell, tile: board.tile(cell), networksMark: networks.mark, roomsMark: rooms.mark };
        // An open cell that one network is sure to enter twice is already a loop, and the quicker place to learn it.
        const isLoop = !link(cell);
        if (isLoop || entry.tile < 0) rewind(entry);
        else if (faces[entry.tile] !== 0) places[cell] = added.push(entry);
        if (isLoop) return cell;
      }
      return undefined;
    },
  };
}
