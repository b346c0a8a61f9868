import type { Vec3 } from '../model/faces.ts';
import { type Box, cellIndex, cellPlace, clipBox, forEachCell } from '../model/grid.ts';
import { faceOf, stepOf } from './lattice.ts';
import type { Wave } from './wave.ts';

/** How far round a conflict the first repair reaches. */
export const FIRST_REACH = 2;
/** Conflicts within a square of this side count as being in one place. */
const SPOT = 4;
/** How much higher and lower a box reaches than sideways: what stands in a column mostly hangs together. */
const EXTRA_HEIGHT = 4;
/** How far past a box open cells are reset too, since what narrowed them may be gone. */
const MARGIN = 2;

/** How often each place has been repaired. */
export class Heat {
  private readonly spots = new Map<number, number>();
  private readonly recent = new Map<number, number>();

  constructor(private readonly size: Vec3) {}

  /** Counts one more repair at a cell, and returns how many came before it since the last cooling. */
  raise(cell: number): number {
    const [x, y, z] = cellPlace(this.size, cell);
    const spot = cellIndex(this.size, x - (x % SPOT), y - (y % (4 * SPOT)), z - (z % SPOT));
    const heat = this.recent.get(spot) ?? 0;
    this.recent.set(spot, heat + 1);
    this.spots.set(spot, (this.spots.get(spot) ?? 0) + 1);
    return heat;
  }

  /** Forgets the heat, though not where it was. */
  cool(): void {
    this.recent.clear();
  }

  /** The first cell of each of the hottest places, with its number of repairs. */
  hottest(count: number): [cell: number, repairs: number][] {
    return [...this.spots].sort((a, b) => b[1] - a[1]).slice(0, count);
  }
}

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

/**
 * The boxes to reopen round some cells, and the same with the margin.
 * At a front, a conflict that comes back has its cause far behind, so boxes grow fast; and they open onto untouched
 * ground, since a box with a free side is much easier to fill. Elsewhere they grow slowly, to spare finished work.
 */
export function boxesAround(
  wave: Wave,
  cells: number[],
  least: number,
  heat: number,
  atFront: boolean,
): [inner: Box[], outer: Box[]] {
  const { lattice } = wave;
  const reach = least + heat + Math.floor(heat * heat * (atFront ? 1.5 : 0.25));
  const inner = cells.flatMap((cell) => lattice.around(cell, [reach, reach + EXTRA_HEIGHT, reach]));
  if (atFront) for (const box of inner) reachPastFront(wave, box, 16 + 2 * reach);
  return [inner, inner.map((box) => clipBox(lattice.size, box, MARGIN))];
}

/**
 * Gives the cells of `inner`, and the open cells of `outer`, their starting domains, less what their neighbours rule
 * out. It all goes on the trail, for the caller to propagate or undo. False when some cell is left with nothing.
 */
export function reopen(wave: Wave, inner: Box[], outer: Box[]): boolean {
  const { cells, start, lattice, domains } = wave;
  const { links, size } = lattice;
  const from = wave.mark;
  for (const box of inner) forEachCell(size, box, (cell) => cells[cell] < 0 && wave.reset(cell));
  for (const box of outer)
    forEachCell(size, box, (cell) => cells[cell] > 0 && cells[cell] !== start[cell] && wave.reset(cell));
  for (let change = from, end = wave.mark; change < end; change++) {
    const cell = wave.changedCell(change);
    for (let at = lattice.firstLink(cell); links[at] !== 0; at++) {
      const domain = wave.domain(cell + stepOf(links[at]));
      if (domains.count(domain) <= wave.cut && !wave.narrow(cell, domains.support(domain, faceOf(links[at]) ^ 1)))
        return false;
    }
  }
  return true;
}
