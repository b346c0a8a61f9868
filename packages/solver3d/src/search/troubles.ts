import type { Lattice } from '../grid/lattice.ts';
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
  /** While mending: how often each tile and face, as `faces * tile + face`, has looked into a cell where nothing fitted. */
  deadEnds: Map<number, number>;
}

export const noTroubles = (): Troubles => ({ repairs: new Map(), heat: new Map(), deadEnds: new Map() });

/** Where a search has struggled, and on what. */
export interface TroubleReport {
  /** By the first cell of a place, its repairs. */
  repairs: Map<number, number>;
  /** How often a tile has looked into a cell where nothing fitted, through the face of this number. */
  deadEnds: { tile: number; face: number; count: number }[];
}

export const reportOf = ({ repairs, deadEnds }: Troubles, { grid: { faces } }: Lattice): TroubleReport => ({
  repairs,
  deadEnds: [...deadEnds].map(([key, count]) => ({
    tile: Math.floor(key / faces.length),
    face: key % faces.length,
    count,
  })),
});

/** Counts one more repair at a cell, and returns the heat that its place had. */
export function noteRepair({ repairs, heat }: Troubles, { lattice: { size } }: Wave, cell: number): number {
  const [x, y, z] = cellPlace(size, cell);
  const spot = cellIndex(size, x - (x % SPOT), y - (y % (4 * SPOT)), z - (z % SPOT));
  addTo(repairs, spot);
  return addTo(heat, spot);
}

/** Counts the decided tiles round the wave's conflict. */
export function noteDeadEnd({ deadEnds }: Troubles, { lattice, cells, conflict }: Wave): void {
  const opposite = lattice.grid.oppositeNumbers;
  for (let face = 0; face < opposite.length; face++) {
    const other = lattice.neighbour(conflict, face);
    if (other >= 0 && cells[other] < 0) addTo(deadEnds, opposite.length * ~cells[other] + opposite[face]);
  }
}
