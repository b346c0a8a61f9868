import { channelsOf } from '../model/colour.ts';
import { prototypesByTile } from '../model/names.ts';
import { openValue } from '../model/open-cells.ts';
import { isBitmap, type Table } from '../model/table.ts';
import type { Solver } from '../solver/index.ts';

/** Returns a function that gives an open cell's value in a frame. It holds until the solver advances. */
export function openValues(table: Table, solver: Solver): (cell: number) => number {
  const countOf = (cell: number): number => Math.max(1, solver.count(cell));
  if (!isBitmap(table)) return (cell) => openValue(countOf(cell));
  const { weights } = table.rules;
  const colours = prototypesByTile(table).map(({ color = '#000000' }) => channelsOf(color));
  const known = new Map<number, number>();
  function blend(tiles: number[]): number[] {
    const total = tiles.reduce((sum, tile) => sum + weights[tile], 0) || 1;
    return [0, 1, 2].map(
      (channel) => tiles.reduce((sum, tile) => sum + weights[tile] * colours[tile][channel], 0) / total,
    );
  }
  return (cell) => {
    const domain = solver.domain(cell);
    if (!known.has(domain)) known.set(domain, openValue(countOf(cell), blend(solver.candidates(cell))));
    return known.get(domain) as number;
  };
}
