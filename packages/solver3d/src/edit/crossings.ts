import { isSide } from '../grid/faces.ts';
import { prototypesByTile } from '../model/names.ts';
import type { Pin } from '../model/recipe.ts';
import { tilesPinned } from '../table/pins.ts';
import type { LocalSolver } from './local-solver.ts';

/**
 * A stroke that nobody can walk on may cut a world in two. This gives, by cell, what may stand in it so that a way can
 * cross without breaking the line: the paint; a piece that meets the paint before and behind, such as a gate in a
 * wall; and one that has the paint at its flank, such as the bank where a canal narrows under a bridge.
 */
export function crossings(local: LocalSolver, paint: Pin[]): Map<number, number[]> | undefined {
  const { table, solver } = local;
  const { lattice } = solver;
  const { grid } = lattice;
  const prototypes = prototypesByTile(table);
  const colour = tilesPinned(table, paint[0]);
  if (colour.some((tile) => prototypes[tile].walkable?.length) || !prototypes.some(({ walkable }) => walkable?.length))
    return undefined;

  const cells = new Set(paint.map((pin) => local.cellOf(pin)));
  const sides = [...grid.faces.keys()].filter((face) => isSide(grid.faces[face]));
  const only = new Map<number, number[]>();
  for (const cell of cells) {
    const along = sides.filter((side) => cells.has(lattice.neighbour(cell, side)));
    // The ends of the line are always painted.
    if (along.length < 2) continue;
    const flanks = sides.filter((side) => !along.includes(side) && lattice.neighbour(cell, side) >= 0);
    const standsIn = (tile: number): boolean => {
      const meetsPaint = (side: number): boolean => colour.some((other) => solver.allows(tile, side, other));
      return along.every(meetsPaint) || flanks.some(meetsPaint);
    };
    only.set(cell, [
      ...colour,
      ...solver.allowed(cell).filter((tile) => table.rules.weights[tile] > 0 && standsIn(tile)),
    ]);
  }
  return only.size > 0 ? only : undefined;
}
