import { mirrorAxes } from '../constraints/symmetry.ts';
import { InputError } from '../errors.ts';
import { gridOf } from '../grid/grids.ts';
import { cellIndex, cellPlace, isWithin, type Vec3 } from '../grid/places.ts';
import { entryOf } from '../model/pieces.ts';
import { hashPlace } from '../model/random.ts';
import type { SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { PaletteEntry } from '../model/world.ts';

/** Every prototype in each of its turns, and which turn a tile shows in each cell of one grid. */
export interface Palette {
  entries: PaletteEntry[];
  /** The index of the entry that shows `tile` in this cell. */
  indexOf(tile: number, cell: number): number;
}

/** `oldTurn` is the turn to keep in a cell, if its tile has that turn and no pin says otherwise. */
export function paletteOf(
  table: Table,
  recipe: SettledRecipe,
  origin: Vec3 = [0, 0, 0],
  oldTurn?: (cell: number) => number,
): Palette {
  const { size, seed, pins = [] } = recipe;
  const { prototypes, shows } = table;
  const grid = gridOf(table);
  const axes = mirrorAxes(recipe);
  const entries: PaletteEntry[] = [];
  const firsts = prototypes.map(
    (prototype) => entries.push(...prototype.turns.map((turn) => entryOf(prototype, turn))) - prototype.turns.length,
  );
  const pinnedTurns = new Map<number, number>();
  for (const { at, turn } of pins) {
    if (turn === undefined) continue;
    const cell = cellIndex(size, ...at);
    if ((pinnedTurns.get(cell) ?? turn) !== turn)
      throw new InputError(`The cell ${at.join(', ')} is pinned in two turns.`);
    pinnedTurns.set(cell, turn);
  }

  function shownTurn(prototype: number, cell: number): number {
    const { turns } = prototypes[prototype];
    if (turns.length === 1) return 0;
    const given = turns.indexOf(pinnedTurns.get(cell) ?? oldTurn?.(cell) ?? -1);
    if (given >= 0) return given;
    const at = cellPlace(size, cell);
    // In a symmetric world, a cell takes its turn from its twin, if that is pinned or comes first.
    for (const axis of axes) {
      const image = grid.mirrorPlace(size, at, axis);
      const twin = cellIndex(size, ...image);
      if (!isWithin(size, image) || (twin >= cell && !pinnedTurns.has(twin))) continue;
      const turn = pinnedTurns.get(twin) ?? turns[shownTurn(prototype, twin)];
      return Math.max(0, turns.indexOf(grid.compose({ turn }, grid.reflection(axis)).turn));
    }
    // The seed is turned over, so that a turn is not tied to the choice of alternative meshes in the same cell.
    return (hashPlace(-1 - seed, origin[0] + at[0], origin[1] + at[1], origin[2] + at[2]) >>> 8) % turns.length;
  }

  function indexOf(tile: number, cell: number): number {
    const prototype = shows ? shows[tile] : tile;
    return firsts[prototype] + shownTurn(prototype, cell);
  }

  return { entries, indexOf };
}
