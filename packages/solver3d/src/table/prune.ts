import { largest, Walkways, walkableFaces } from '../constraints/walkways.ts';
import { cellIndex } from '../grid/places.ts';
import { InputError } from '../model/errors.ts';
import type { Pin } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { Lattice } from '../search/lattice.ts';
import { tilesNamed } from './names.ts';

/** The tile that stands for nothing. */
export function blankTile(table: Table): number {
  if (table.blank === undefined) throw new InputError('pruneSmallerRegions needs a kit that names its "blank" module.');
  return tilesNamed(table, table.blank)[0];
}

/** Puts the blank tile in place of every walkable region but the largest, and those that hold a pin. */
export function pruneSmallerRegions(
  table: Table,
  lattice: Lattice,
  tiles: Uint16Array | Int32Array,
  pins: Pin[] = [],
): void {
  const ground = {
    cellCount: tiles.length,
    tile: (cell: number) => tiles[cell],
    neighbour: lattice.neighbour.bind(lattice),
  };
  const { labels, sizes } = new Walkways(ground, walkableFaces(table)).label();
  const kept = new Set([0, largest(sizes), ...pins.map(({ at }) => labels[cellIndex(lattice.size, ...at)])]);
  const blank = blankTile(table);
  for (let cell = 0; cell < tiles.length; cell++) if (!kept.has(labels[cell])) tiles[cell] = blank;
}
