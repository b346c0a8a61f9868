import type { Table } from '#model';
import type { Pieces } from '#scene';

/** In cells: just enough for a kit's own water or floor, at the same height, to lie on top of the surround. */
const SINKING = 0.003;

/** How far the kit's models reach below the floor of their cell: 0 or less. */
function lowestReach({ prototypes, pivot, cellSize = [1, 1, 1] }: Table, pieces: Pieces): number {
  let lowest = 0;
  for (const { model, pieces: parts = [], size = [1, 1, 1] } of prototypes) {
    const pivotHeight = pivot === 'center' ? (size[1] * cellSize[1]) / 2 : 0;
    for (const { model: name, offset = [0, 0, 0], scale = 1 } of model === undefined ? parts : [{ model }, ...parts])
      for (const { geometry } of pieces.surfaces(name))
        lowest = Math.min(lowest, pivotHeight + offset[1] + scale * (geometry.boundingBox?.min.y ?? 0));
  }
  return lowest;
}

/** The height at which the plain or sea round a world is drawn. */
export const surroundHeight = (table: Table, pieces: Pieces): number =>
  (table.surround?.height ?? lowestReach(table, pieces)) - SINKING * (table.cellSize?.[1] ?? 1);
