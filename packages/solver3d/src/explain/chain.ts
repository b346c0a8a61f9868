import { cellPlace } from '../grid/places.ts';
import { EMPTY } from '../kernel/domains.ts';
import type { Wave } from '../kernel/wave.ts';
import { FACES, type Face, type Vec3 } from '../model/faces.ts';
import { Random } from '../model/random.ts';
import type { Table } from '../model/table.ts';
import { firstWave, settleStart } from '../search/first-wave.ts';
import { Overseer } from '../search/overseer.ts';
import type { Problem } from '../search/problem.ts';

/** A cell that limits its neighbour: what could still stand there, and what that shows on the face between them. */
export interface Link {
  at: Vec3;
  face: Face;
  modules: string[];
  sockets: string[];
}

/** Where nothing fits, what was last left there, and the chains of faces that lead to it, each from its source. */
export interface DeadEnd {
  at: Vec3;
  modules: string[];
  chains: Link[][];
}

/** Tracing a clash of flags and borders visits every cell many times, so it is left out for larger grids. */
const MOST_CELLS = 300_000;

/** Propagates in full until the conflict, leaving the way there on the trail. Undefined if only a search finds one. */
function runIntoConflict(problem: Problem): Wave | undefined {
  const wave = firstWave({ ...problem, isThorough: true });
  if (wave.cells.includes(EMPTY)) {
    if (wave.cells.length > MOST_CELLS) return undefined;
    const raw = firstWave({ ...problem, isThorough: true }, false);
    raw.conflict = raw.cells.indexOf(EMPTY);
    if (raw.conflict >= 0) return raw;
    for (let cell = 0; cell < raw.cells.length; cell++) raw.set(cell, raw.cells[cell]);
    return raw.propagate() ? undefined : raw;
  }
  if (!settleStart(wave, problem)) return wave;
  return new Overseer(wave, new Random(0), problem.constraints ?? []).settle(wave.mark) ? undefined : wave;
}

/** Follows a conflict back along the trail: through what emptied the cell, and through what had narrowed it before. */
export function findDeadEnd(table: Table, problem: Problem): DeadEnd | undefined {
  const wave = runIntoConflict(problem);
  return wave && traceBack(table, wave);
}

function traceBack({ prototypes }: Table, wave: Wave): DeadEnd {
  const { domains, lattice, conflict } = wave;
  const distinct = (cell: number, read: (tile: number) => string | undefined): string[] => [
    ...new Set(Array.from(domains.tiles(wave.domain(cell)), read).filter((text) => text !== undefined)),
  ];
  const modulesAt = (cell: number): string[] => distinct(cell, (tile) => prototypes[tile].module);
  const placeOf = (cell: number): Vec3 => cellPlace(lattice.size, cell);

  /** Adds to the chain the neighbour that narrows its head to `after`, if one does. */
  function extend(chain: { head: number; links: Link[] }, after: number): void {
    const cell = chain.head;
    chain.head = -1;
    for (const [index, face] of FACES.entries()) {
      const other = lattice.neighbour(cell, index ^ 1);
      if (other < 0 || after === wave.domain(cell)) continue;
      if (domains.intersect(wave.domain(cell), domains.support(wave.domain(other), index)) !== after) continue;
      const sockets = distinct(other, (tile) => prototypes[tile].sockets?.[face]);
      chain.links.unshift({ at: placeOf(other), face, modules: modulesAt(other), sockets });
      chain.head = other;
      return;
    }
  }

  const modules = modulesAt(conflict);
  const chains = [conflict, conflict].map((head) => ({ head, links: [] as Link[] }));
  extend(chains[1], EMPTY);
  for (let change = wave.mark - 1; change >= 0; change--) {
    const cell = wave.changedCell(change);
    wave.undo(change);
    for (const chain of chains) if (chain.head === cell) extend(chain, wave.changedDomain(change));
  }
  return {
    at: placeOf(conflict),
    modules,
    chains: chains.map(({ links }) => links).filter((links) => links.length > 0),
  };
}
