import { boxes } from './box.ts';
import { Grid } from './grid.ts';
import { hexagons } from './hex.ts';
import type { GridName } from './tiling.ts';
import { triangles } from './triangle.ts';

export const GRIDS: Record<GridName, Grid> = {
  box: new Grid(boxes),
  hex: new Grid(hexagons),
  triangle: new Grid(triangles),
};

/** The grid of a kit, a table, some rules or a world. */
export const gridOf = ({ grid = 'box', planGrid }: { grid?: GridName; planGrid?: Grid }): Grid =>
  planGrid ?? GRIDS[grid];
