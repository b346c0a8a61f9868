import { EMPTY } from '../kernel/domains.ts';
import type { Wave } from '../kernel/wave.ts';
import { firstWave } from '../search/first-wave.ts';
import { QUICK } from '../search/policy.ts';
import type { Problem } from '../search/problem.ts';
import { State } from '../search/state.ts';

/** A cell that limits its neighbour through the face of this number, and what could still stand in it. */
interface Link {
  cell: number;
  face: number;
  tiles: number[];
}

/** Where nothing fits, what was last left there, and the chains of cells that lead to it, each from its source. */
interface Trace {
  cell: number;
  tiles: number[];
  chains: Link[][];
}

/** Tracing a clash of flags and borders visits every cell many times, so it is left out for larger grids. */
const MOST_CELLS = 300_000;

/** Propagates in full until the conflict, leaving the way there on the trail. */
function runIntoConflict(problem: Problem): Wave | undefined {
  const { wave, isPossible } = new State(problem);
  if (isPossible) return undefined;
  if (!wave.cells.includes(EMPTY)) return wave;
  // The first wave comes from a miniature of the map, which leaves no trail.
  if (wave.cells.length > MOST_CELLS) return undefined;
  const raw = firstWave(problem, QUICK, false);
  raw.conflict = raw.cells.indexOf(EMPTY);
  if (raw.conflict >= 0) return raw;
  for (let cell = 0; cell < raw.cells.length; cell++) raw.set(cell, raw.cells[cell]);
  return raw.propagate() ? wave : raw;
}

/** Follows the conflict back along the trail: through what emptied the cell, and through what had narrowed it before. */
function traceBack(wave: Wave): Trace {
  const { domains, lattice, conflict } = wave;
  const tilesAt = (cell: number): number[] => [...domains.tiles(wave.domain(cell))];

  /** Adds to the chain the neighbour that narrows its head to `after`, if one does. */
  function extend(chain: { head: number; links: Link[] }, after: number): void {
    const cell = chain.head;
    chain.head = -1;
    if (after === wave.domain(cell)) return;
    for (const [face, opposite] of lattice.grid.oppositeNumbers.entries()) {
      const other = lattice.neighbour(cell, opposite);
      if (other < 0 || domains.intersect(wave.domain(cell), domains.support(wave.domain(other), face)) !== after)
        continue;
      chain.links.unshift({ cell: other, face, tiles: tilesAt(other) });
      chain.head = other;
      return;
    }
  }

  const tiles = tilesAt(conflict);
  const chains = [conflict, conflict].map((head) => ({ head, links: [] as Link[] }));
  extend(chains[1], EMPTY);
  for (let change = wave.mark - 1; change >= 0; change--) {
    const cell = wave.changedCell(change);
    wave.undo(change);
    for (const chain of chains) if (chain.head === cell) extend(chain, wave.changedDomain(change));
  }
  return { cell: conflict, tiles, chains: chains.map(({ links }) => links).filter((links) => links.length > 0) };
}

/** Why a problem is impossible before any choice. Undefined if it is not, or if only a search can show it. */
export function traceConflict(problem: Problem): Trace | undefined {
  const wave = runIntoConflict({ ...problem, isThorough: true });
  return wave && traceBack(wave);
}
