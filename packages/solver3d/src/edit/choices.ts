import type { Vec3 } from '../grid/places.ts';
import { cellNamed, prototypesByTile } from '../model/names.ts';
import { entryOf } from '../model/pieces.ts';
import type { PaletteEntry } from '../model/world.ts';
import { tilesPinned } from '../table/pins.ts';
import type { LocalSolver } from './local-solver.ts';

/** Something that could stand in a cell. */
export interface Choice extends PaletteEntry {
  /** Whether it fits the neighbours as they are; if not, some of them would have to change. */
  fits: boolean;
}

/** What could stand in a cell, if it were not pinned. */
export function choicesIn(local: LocalSolver, at: Vec3): Choice[] {
  const { table, recipe, tiles, solver } = local;
  const { lattice } = solver;
  const cell = cellNamed(recipe.size, at);
  const neighbours = lattice.grid.faces.flatMap((_, face) => {
    const other = lattice.neighbour(cell, face);
    const pins = recipe.pins?.filter((pin) => other !== cell && local.cellOf(pin) === other) ?? [];
    return other < 0 ? [] : [{ face, other, pinned: pins.map((pin) => tilesPinned(table, pin)) }];
  });
  const prototypes = prototypesByTile(table);
  return solver.allowed(cell).flatMap((tile) => {
    const suitsPins = neighbours.every(({ face, pinned }) =>
      pinned.every((some) => some.some((other) => solver.allows(tile, face, other))),
    );
    const fits = neighbours.every(({ face, other }) => solver.allows(tile, face, other === cell ? tile : tiles[other]));
    return suitsPins ? prototypes[tile].turns.map((turn) => ({ ...entryOf(prototypes[tile], turn), fits })) : [];
  });
}
