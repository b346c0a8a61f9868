import type { Grid } from '../grid/grid.ts';
import { gridOf } from '../grid/grids.ts';
import { prototypesByTile } from '../model/names.ts';
import type { Table } from '../model/table.ts';

/** By tile, a bit for each of some of its faces, by their numbers. */
export type FaceBits = Uint32Array;

export const hasFace = (bits: number, face: number): boolean => ((bits >> face) & 1) === 1;

export const bitOf = (face: number): number => 1 << face;

export const everyFace = (grid: Grid): number => (1 << grid.faces.length) - 1;

export function walkableFaces(table: Table): FaceBits {
  const { faces } = gridOf(table);
  return Uint32Array.from(prototypesByTile(table), ({ walkable = [] }) =>
    walkable.reduce((bits, face) => bits | (1 << faces.indexOf(face)), 0),
  );
}
