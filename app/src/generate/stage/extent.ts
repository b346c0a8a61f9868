import { Box3 } from 'three';
import type { Table } from '#model';
import type { Pieces } from '#scene';

/** How far the kit's models reach below the floor of their cell: 0 or less. Open air and multi-cell modules aside. */
export function lowestReach({ prototypes, pivot, cellSize = [1, 1, 1] }: Table, pieces: Pieces): number {
  const all = new Box3();
  for (const { model, size = [1, 1, 1] } of prototypes)
    if (model !== undefined && (pivot !== 'center' || size[1] === 1))
      for (const { geometry } of pieces.surfaces(model)) all.union(geometry.boundingBox ?? all);
  return Math.min(0, all.min.y + (pivot === 'center' ? cellSize[1] / 2 : 0));
}
