import { cellIndex, cellPlace } from '../grid/places.ts';
import type { Wave } from '../kernel/wave.ts';
import { addTo } from '../model/counts.ts';

/** Conflicts within a square of this side count as being in one place. */
const SPOT = 4;

/** Where a search has struggled, and on what. */
export interface Troubles {
  /** By the first cell of a place, its repairs. */
  repairs: Map<number, number>;
  /** The same, since it was last cleared. */
  heat: Map<number, number>;
  /** While mending: how often each tile and face, as `6 * tile + face`, has looked into a cell where nothing fitted. */
  deadEnds: Map<number, number>;
}

/** Counts one more repair at a cell, and returns the heat that its place had. */
export function noteRepair({ repairs, heat }: Troubles, { lattice: { size } }: Wave, cell: number): number {
  const [x, y, z] = cellPlace(size, cell);
  const spot = cellIndex(size, x - (x % SPOT), y - (y % (4 * SPOT)), z - (z % SPOT));
  addTo(repairs, spot);
  return addTo(heat, spot);
}

/** Counts the decided tiles round the wave's conflict. */
export function noteDeadEnd({ deadEnds }: Troubles, { lattice, cells, conflict }: Wave): void {
  for (let face = 0; face < 6; face++) {
    const other = lattice.neighbour(conflict, face);
    if (other >= 0 && cells[other] < 0) addTo(deadEnds, 6 * ~cells[other] + (face ^ 1));
  }
}
