import { cornerColumns } from '../grid/corners.ts';
import type { Lattice } from '../grid/lattice.ts';
import type { SpecOf } from '../model/recipe.ts';
import { Areas } from './area.ts';
import type { Context } from './definition.ts';

/**
 * Returns what shapes ask for at a cell's corners, in the order of a prototype's: the index of the last shape that
 * holds each corner, or -1.
 */
export function shapesAtCorners(
  specs: SpecOf<'shape'>[],
  context: Context,
  lattice: Lattice,
): (cell: number) => number[] {
  const { columns, byCell } = cornerColumns(lattice);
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
