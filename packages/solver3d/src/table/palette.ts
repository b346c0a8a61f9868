import { mirrorAxes, reflectCell, reflectTurn } from '../constraints/symmetry.ts';
import { InputError } from '../model/errors.ts';
import type { Vec3 } from '../model/faces.ts';
import { cellIndex, cellPlace } from '../model/grid.ts';
import { entryOf } from '../model/pieces.ts';
import { hashPlace } from '../model/random.ts';
import type { SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { PaletteEntry, World } from '../model/world.ts';

/** Every prototype in each of its turns, and which turn a tile shows in each cell of one grid. */
export class Palette {
  readonly entries: PaletteEntry[] = [];
  /** By tile, its first entry; one more at the end. */
  private readonly firsts: Int32Array;
  private readonly pinnedTurns = new Map<number, number>();
  private readonly mirrorAxes: number[];

  constructor(
    private readonly table: Table,
    private readonly recipe: SettledRecipe,
    private readonly origin: Vec3 = [0, 0, 0],
    /** The turn to keep in a cell, if its tile has that turn and no pin says otherwise. */
    private readonly oldTurn?: (cell: number) => number,
  ) {
    const { size, pins = [] } = recipe;
    this.mirrorAxes = mirrorAxes(recipe);
    this.firsts = new Int32Array(table.prototypes.length + 1);
    for (const [tile, prototype] of table.prototypes.entries())
      this.firsts[tile + 1] = this.entries.push(...prototype.turns.map((turn) => entryOf(prototype, turn)));
    const { pinnedTurns } = this;
    for (const { at, turn } of pins) {
      if (turn === undefined) continue;
      const cell = cellIndex(size, ...at);
      if ((pinnedTurns.get(cell) ?? turn) !== turn)
        throw new InputError(`The cell ${at.join(', ')} is pinned in two turns.`);
      pinnedTurns.set(cell, turn);
    }
  }

  /** The index of the entry that shows `tile` in this cell. */
  indexOf(tile: number, cell: number): number {
    const first = this.firsts[tile];
    const choices = this.firsts[tile + 1] - first;
    if (choices === 1) return first;
    const { turns } = this.table.prototypes[tile];
    const given = turns.indexOf(this.pinnedTurns.get(cell) ?? this.oldTurn?.(cell) ?? -1);
    if (given >= 0) return first + given;
    // In a symmetric world, a cell takes its turn from its twin, if that is pinned or comes first.
    const { size, seed } = this.recipe;
    for (const axis of this.mirrorAxes) {
      const twin = reflectCell(size, cell, axis);
      if (twin >= cell && !this.pinnedTurns.has(twin)) continue;
      const turn = this.pinnedTurns.get(twin) ?? this.entries[this.indexOf(tile, twin)].turn;
      return first + Math.max(0, turns.indexOf(reflectTurn(turn, axis)));
    }
    const [x, y, z] = cellPlace(size, cell);
    const { origin } = this;
    // The seed is turned over, so that a turn is not tied to the choice of alternative meshes in the same cell.
    return first + ((hashPlace(-1 - seed, origin[0] + x, origin[1] + y, origin[2] + z) >>> 8) % choices);
  }

  /** A world's cells for a grid of tiles, with a palette of only the entries in use. */
  show(tiles: ArrayLike<number>): Pick<World, 'palette' | 'cells'> {
    const palette: PaletteEntry[] = [];
    const places = new Int32Array(this.entries.length).fill(-1);
    const cells = new Array<number>(tiles.length);
    for (let cell = 0; cell < tiles.length; cell++) {
      const index = this.indexOf(tiles[cell], cell);
      if (places[index] < 0) places[index] = palette.push(this.entries[index]) - 1;
      cells[cell] = places[index];
    }
    return { palette, cells };
  }
}
