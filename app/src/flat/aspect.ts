import { type Grid, gridOf, type Table } from '#model';

/** How far a cell reaches from north to south, where its width is 1. A tile's picture spans that. */
export const depthOf = (grid: Grid): number => grid.bounds([1, 1, 1]).max[2];

/** How much longer a step to the south is drawn than the same step to the east. */
export function aspectOf(table: Table): number {
  const [width, height] = table.tileSize ?? [1, 1];
  return height / width / depthOf(gridOf(table));
}
