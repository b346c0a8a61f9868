import { entryOf, type PaletteEntry, type World } from '#model';
import { streamWorld } from '#scene';
import type { Board } from '../../world/run/board.ts';
import { differingCells, indicesIn } from './changes.ts';

/** More cells than this are drawn a slice at a time, so that they don't hold up the page. */
const MOST_AT_ONCE = 2000;

/** Puts a world on a board. If a version of it lies there already, only the cells that differ are sent. */
export async function drawWorld(world: World, board: Board, signal: AbortSignal): Promise<void> {
  const { layout, table, values } = board;
  const palette = [...layout.palette];
  const isSameGround = layout.plan === world.plan && `${[layout.size, layout.seed]}` === `${[world.size, world.seed]}`;
  const valueByEntry = indicesIn(palette, world.palette);
  if (isSameGround && palette.length === layout.palette.length) {
    const cells = Uint32Array.from(differingCells(world, valueByEntry, values));
    if (cells.length <= MOST_AT_ONCE)
      return board.apply({ cells, values: Int32Array.from(cells, (cell) => valueByEntry[world.cells[cell]]) });
  }
  // With every entry of the kit in its palette, the board can show any later version.
  const all: PaletteEntry[] = table.prototypes.flatMap((each) => each.turns.map((turn) => entryOf(each, turn)));
  const places = indicesIn(all, world.palette);
  return streamWorld({ ...world, palette: all, cells: world.cells.map((index) => places[index]) }, board, signal);
}
