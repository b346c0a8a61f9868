import type { Table } from '#model';
import type { Pieces } from '#scene';

/** How far the kit's models reach below the floor of their cell: 0 or less. */
export function lowestReach({ prototypes, pivot, cellSize = [1, 1, 1] }: Table, pieces: Pieces): number {
  let lowest = 0;
  for (const { model, size = [1, 1, 1] } of prototypes) {
    const pivotHeight = pivot === 'center' ? (size[1] * cellSize[1]) / 2 : 0;
    for (const { geometry } of model === undefined ? [] : pieces.surfaces(model))
      lowest = Math.min(lowest, pivotHeight + (geometry.boundingBox?.min.y ?? 0));
  }
  return lowest;
}
