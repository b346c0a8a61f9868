import { faceOf, stepOf } from '../search/lattice.ts';
import type { Search } from '../search/search.ts';

/** Decides every cell as a finished grid has it, and has the search repair the cells where that breaks a rule. */
export function layBase(search: Search, base: ArrayLike<number>): void {
  const { wave } = search;
  const { cells, start, domains, lattice } = wave;
  const { links } = lattice;
  const misfits: number[] = [];
  for (let cell = 0; cell < cells.length; cell++) {
    let fits = domains.has(Math.abs(start[cell]), base[cell]);
    for (let at = lattice.firstLink(cell); fits && links[at] !== 0; at++)
      fits = domains.allows(base[cell], faceOf(links[at]), base[cell + stepOf(links[at])]);
    if (!fits) misfits.push(cell);
    if (start[cell] > 0) cells[cell] = ~base[cell];
  }
  wave.decided = cells.length;
  // The last is mended first, and mending in the order of the sweep encloses nothing.
  const columns = lattice.size[0] * lattice.size[2];
  misfits.sort((a, b) => (b % columns) - (a % columns));
  search.overseer?.noticeAll();
  search.repair(misfits, 0);
}
