import type { Grid } from '../grid/grid.ts';
import { gridOf } from '../grid/grids.ts';
import { byAxis, type Vec3 } from '../grid/places.ts';
import type { SpecOf } from '../model/recipe.ts';
import { Areas, type Column, groundPlaces } from './area.ts';
import type { Context } from './definition.ts';

/** A corner has the place of the cell that lies just south-east of it, which on boxes makes it that cell's north-western one. */
const placeOfCorner = (grid: Grid, [x, , z]: Vec3): Vec3 => grid.cellAt([x + 0.01, 0, z + 0.1]);

/** Corners of any grid lie on whole twelfths of a cell, or further apart than that. */
const keyOf = ([x, , z]: Vec3): string => `${Math.round(12 * x)} ${Math.round(12 * z)}`;

/** The upright edges of a map's cells, each once, and by ground cell those at its corners. */
function cornerColumns(context: Context, wrap: readonly boolean[]): { columns: Column[]; byCell: number[][] } {
  const { planGrid } = context.table;
  if (planGrid) {
    const columns = planGrid.points.map((point) => ({ at: byAxis((axis) => Math.round(point[axis])), point }));
    return { columns, byCell: planGrid.plan.quads };
  }
  const grid = gridOf(context.table);
  const { size } = context.recipe;
  const columns: Column[] = [];
  const indices = new Map<string, number>();
  function indexOf(corner: Vec3): number {
    // Where a map wraps, the corners along its far side are those along its near side.
    const place = placeOfCorner(grid, corner);
    const at = byAxis((axis) => (wrap[axis] ? (place[axis] + size[axis]) % size[axis] : place[axis]));
    const [from, to] = [grid.centre(place), grid.centre(at)];
    const point = byAxis((axis) => corner[axis] + to[axis] - from[axis]);
    const index = indices.get(keyOf(point)) ?? columns.push({ at, point }) - 1;
    indices.set(keyOf(point), index);
    return index;
  }
  return { columns, byCell: groundPlaces(context).map((at) => grid.floorOf(at).map(indexOf)) };
}

/**
 * Returns what shapes ask for at a cell's corners, in the order of a prototype's: the index of the last shape that
 * holds each corner, or -1.
 */
export function shapesAtCorners(
  specs: SpecOf<'shape'>[],
  context: Context,
  wrap: readonly boolean[],
): (cell: number) => number[] {
  const { columns, byCell } = cornerColumns(context, wrap);
  const levels = context.recipe.size[1] + 1;
  const shapes = new Int16Array(columns.length * levels).fill(-1);
  const areas = new Areas(columns, context);
  specs.forEach((spec, index) => {
    areas.forEachIn(spec, levels, (column, lowest, highest) =>
      shapes.fill(index, column * levels + lowest, column * levels + highest + 1),
    );
  });
  return (cell) => {
    const corners = byCell[cell % byCell.length];
    const layer = Math.floor(cell / byCell.length);
    return [
      ...corners.map((column) => shapes[column * levels + layer]),
      ...corners.map((column) => shapes[column * levels + layer + 1]),
    ];
  };
}
