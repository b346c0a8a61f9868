import { reflectCell, reflectTurn } from '../constraints/symmetry.ts';
import type { Vec3 } from '../model/faces.ts';
import { cellIndex, cellPlace } from '../model/grid.ts';
import { entryOf } from '../model/pieces.ts';
import { hashPlace } from '../model/random.ts';
import { AXES, type SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { PaletteEntry, World } from '../model/world.ts';

/** Every prototype in each of its turns, and which turn a tile shows in each cell of one grid. */
export class Palette {
  readonly entries: PaletteEntry[] = [];
  /** By tile, its first entry; one more at the end. */
  private readonly firsts: Int32Array;
  private readonly pinnedTurns = new Map<number, number>();

  private readonly size: Vec3;
  private readonly seed: number;
  private readonly mirrorAxes: number[];

  constructor(
    private readonly table: Table,
    { size, seed, pins = [], constraints = [] }: SettledRecipe,
    private readonly origin: Vec3 = [0, 0, 0],
    /** The turn to keep in a cell, if its tile has that turn and no pin says otherwise. */
    private readonly oldTurn?: (cell: number) => number,
  ) {
    this.size = size;
    this.seed = seed;
    this.mirrorAxes = constraints.flatMap((spec) => (spec.type === 'symmetry' ? AXES.indexOf(spec.axis) : []));
    this.firsts = new Int32Array(table.prototypes.length + 1);
    for (const [tile, prototype] of table.prototypes.entries())
      this.firsts[tile + 1] = this.entries.push(...prototype.turns.map((turn) => entryOf(prototype, turn)));
    for (const { at, turn } of pins) if (turn !== undefined) this.pinnedTurns.set(cellIndex(size, ...at), turn);
  }

  /** The index of the entry that shows `tile` in this cell. */
  indexOf(tile: number, cell: number): number {
    const first = this.firsts[tile];
    const choices = this.firsts[tile + 1] - first;
    if (choices === 1) return first;
    const { turns } = this.table.prototypes[tile];
    const given = turns.indexOf(this.pinnedTurns.get(cell) ?? this.oldTurn?.(cell) ?? -1);
    if (given >= 0) return first + given;
    // In a symmetric world, the far half takes its turns from the near one.
    const axis = this.mirrorAxes.find((each) => reflectCell(this.size, cell, each) < cell);
    if (axis !== undefined) {
      const { turn } = this.entries[this.indexOf(tile, reflectCell(this.size, cell, axis))];
      return first + Math.max(0, turns.indexOf(reflectTurn(turn, axis)));
    }
    const [x, y, z] = cellPlace(this.size, cell);
    const { origin } = this;
    // The seed is turned over, so that a turn is not tied to the choice of alternative meshes in the same cell.
    return first + ((hashPlace(-1 - this.seed, origin[0] + x, origin[1] + y, origin[2] + z) >>> 8) % choices);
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
