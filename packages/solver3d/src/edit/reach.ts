import { mirrorAxes, reflectCell } from '../constraints/symmetry.ts';
import type { Lattice } from '../grid/lattice.ts';
import { forEachCell } from '../grid/places.ts';
import type { SettledRecipe } from '../model/recipe.ts';

/** No edit changes a column further than this from it. */
export const FARTHEST_REACH = 5;

/** The reaches that an edit tries in turn, so that it changes no more than it must. */
export const REACHES = [1, 2, 3, FARTHEST_REACH];

/** Every cell of the columns within `reach` of these cells. */
export function columnsAround(lattice: Lattice, cells: number[], reach: number): number[] {
  const { size } = lattice;
  const near = new Set<number>();
  for (const column of new Set(cells.map((cell) => cell % (size[0] * size[2]))))
    for (const box of lattice.around(column, [reach, size[1], reach])) forEachCell(size, box, (each) => near.add(each));
  return [...near];
}

/** These cells, and those that must change with them in a symmetric world. */
export function withMirrorImages(lattice: Lattice, recipe: SettledRecipe, cells: number[]): number[] {
  const all = new Set(cells);
  for (const axis of mirrorAxes(recipe)) for (const cell of [...all]) all.add(reflectCell(lattice, cell, axis));
  all.delete(-1);
  return [...all];
}
