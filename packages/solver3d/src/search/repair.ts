import { faceOf, stepOf } from '../grid/lattice.ts';
import { type Box, clipBox, forEachCell } from '../grid/places.ts';
import type { Wave } from '../kernel/wave.ts';

/** How far round a conflict the first repair reaches. */
export const FIRST_REACH = 2;
/** How much higher and lower a box reaches than sideways: what stands in a column mostly hangs together. */
const EXTRA_HEIGHT = 4;
/** How far past a box open cells are reset too, since what narrowed them may be gone. */
const MARGIN = 2;

/** Lengthens a box to the south over cells that choices have touched, by up to `most` rows. */
function reachPastFront({ cells, start, lattice }: Wave, { at, size }: Box, most: number): void {
  const end = Math.min(lattice.size[2], at[2] + size[2] + most);
  for (let isTouched = true; isTouched && at[2] + size[2] < end; size[2] += +isTouched) {
    isTouched = false;
    forEachCell(lattice.size, { at: [at[0], at[1], at[2] + size[2]], size: [size[0], size[1], 1] }, (cell) => {
      isTouched ||= cells[cell] !== start[cell];
    });
  }
}

/** The boxes to reopen round some cells. At a front they open onto untouched ground: a free side is much easier to fill. */
export function boxesAround(wave: Wave, cells: number[], reach: number, atFront: boolean): Box[] {
  const boxes = cells.flatMap((cell) => wave.lattice.around(cell, [reach, reach && reach + EXTRA_HEIGHT, reach]));
  if (atFront) for (const box of boxes) reachPastFront(wave, box, 16 + 2 * reach);
  return boxes;
}

/**
 * Gives the cells of the boxes, and the open cells round them, their starting domains, less what their neighbours rule
 * out. It all goes on the trail, for the caller to propagate or undo. False when some cell is left with nothing.
 */
export function reopen(wave: Wave, boxes: Box[]): boolean {
  const { cells, lattice, domains } = wave;
  const { links, size } = lattice;
  const opposite = lattice.grid.oppositeNumbers;
  const from = wave.mark;
  for (const box of boxes) forEachCell(size, box, (cell) => cells[cell] < 0 && wave.reset(cell));
  for (const box of boxes)
    forEachCell(size, clipBox(size, box, MARGIN), (cell) => wave.isNarrowed(cell) && wave.reset(cell));
  for (let change = from, end = wave.mark; change < end; change++) {
    const cell = wave.changedCell(change);
    for (let at = lattice.firstLink(cell); links[at] !== 0; at++) {
      const domain = wave.domain(cell + stepOf(links[at]));
      if (
        domains.breadth(domain) <= wave.cut &&
        !wave.narrow(cell, domains.support(domain, opposite[faceOf(links[at])]))
      )
        return false;
    }
  }
  return true;
}
