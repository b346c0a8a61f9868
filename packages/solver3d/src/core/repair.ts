import type { Vec3 } from '../model/faces.ts';
import { type Box, cellIndex, cellPlace, forEachCell } from '../model/grid.ts';
import { faceOf, stepOf } from './lattice.ts';
import type { Wave } from './wave.ts';

const K = (globalThis as any).K ?? {};
/** Conflicts within a cube of this side count as being in one place. */
const SPOT = K.g ?? 4;
/** How much higher and lower a box reaches than sideways: what stands in a column mostly hangs together. */
const EXTRA_HEIGHT = K.eh ?? 4;
/** How far past a box open cells are reset too, since what narrowed them may be gone. */
const MARGIN = K.m ?? 2;

/** How often each place has been repaired. */
export class Heat {
  private readonly spots = new Map<number, number>();

  constructor(private readonly size: Vec3) {}

  /** Counts one more repair at a cell, and returns how many came before. */
  raise(cell: number): number {
    const [x, y, z] = cellPlace(this.size, cell);
    const spot = cellIndex(this.size, x - (x % SPOT), y - (y % (4 * SPOT)), z - (z % SPOT));
    const heat = this.spots.get(spot) ?? 0;
    this.spots.set(spot, heat + 1);
    return heat;
  }

  /** The first cell of each of the hottest places, with its number of repairs. */
  hottest(count: number): [cell: number, repairs: number][] {
    return [...this.spots].sort((a, b) => b[1] - a[1]).slice(0, count);
  }
}

/** The boxes round some cells, and the same with the margin. */
export function boxesAround(wave: Wave, cells: number[], reach: number): [inner: Box[], outer: Box[]] {
  const around = (side: number): Box[] =>
    cells.flatMap((cell) => wave.lattice.around(cell, [side, side + EXTRA_HEIGHT, side]));
  return [around(reach), around(reach + MARGIN)];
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
