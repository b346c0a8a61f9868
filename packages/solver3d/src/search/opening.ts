import type { Lattice } from '../grid/lattice.ts';
import { byAxis, cellCount, cellIndex, forEachCell, type Vec3 } from '../grid/places.ts';
import { type Domains, EMPTY } from '../kernel/domains.ts';
import type { Boundary } from './problem.ts';

/** How far from a side of the map, along x, y and z, cells are told apart. Those further in all start alike. */
const DEPTHS = [2, 8, 2];

/** The cells along one axis, folded into a few kinds by their distance from its ends and their place in the pattern. */
interface Fold {
  /** By coordinate. */
  kindAt: Int32Array;
  /** By kind, its first coordinate. */
  sample: number[];
  /** By kind, and by a step along the axis plus one, the kinds that the step may lead to. */
  beside: number[][][];
}

function fold({ grid, size, wrap }: Lattice, axis: number): Fold {
  const [length, period] = [size[axis], grid.period[axis]];
  const depth = wrap[axis] ? 0 : DEPTHS[axis];
  const kindAt = new Int32Array(length);
  const sample: number[] = [];
  for (let at = 0; at < length; at++)
    kindAt[at] = at >= depth + period && at < length - depth ? kindAt[at - period] : sample.push(at) - 1;
  const beside = sample.map((): number[][] => [[], [], []]);
  for (let at = 0; at < length; at++)
    for (let step = -1; step <= 1; step++) {
      const next = wrap[axis] ? (at + step + length) % length : at + step;
      const kinds = beside[kindAt[at]][step + 1];
      if (next >= 0 && next < length && !kinds.includes(kindAt[next])) kinds.push(kindAt[next]);
    }
  return { kindAt, sample, beside };
}

/** What limits a cell by its place alone. */
export interface Limits {
  /** The tiles that may stand anywhere at all. */
  offered: number[];
  boundary: Boundary;
  between?: number[];
}

/** Returns the domain that a cell has by its place alone. */
function domainByPlace(domains: Domains, lattice: Lattice, limits: Limits): (cell: number) => number {
  const { faces } = lattice.grid;
  const all = domains.of(limits.offered);
  const known = new Map<number[] | undefined, number>([[undefined, all]]);
  const limit = (domain: number, tiles?: number[]): number => {
    if (!known.has(tiles)) known.set(tiles, domains.of(tiles as number[]));
    return domains.intersect(domain, known.get(tiles) as number);
  };
  // Along an axis that wraps round one cell, a tile is its own neighbour.
  const meetingItself: number[][] = [];
  return (cell) => {
    let domain = all;
    // A map that wraps upward has no bottom or top, and so nothing between them.
    let isBetween = !lattice.wrap[1];
    for (let face = 0; face < faces.length; face++) {
      const neighbour = lattice.neighbour(cell, face);
      const exit = neighbour < 0 && lattice.exit(cell, face);
      if (exit) domain = limit(domain, limits.boundary[exit]?.[faces[face]]);
      if (exit === 'top' || exit === 'bottom') isBetween = false;
      if (neighbour !== cell) continue;
      meetingItself[face] ??= limits.offered.filter((tile) => domains.allows(tile, face, tile));
      domain = limit(domain, meetingItself[face]);
    }
    return isBetween ? limit(domain, limits.between) : domain;
  };
}

/** A face of a kind of cell, and the kinds that may lie beyond it. */
interface Arc {
  kind: number;
  face: number;
  others: number[];
}

/** Narrows the kinds until every tile has support through each face, or one is left with nothing. */
function makeConsistent(domains: Domains, kinds: Int32Array, arcs: Arc[], opposite: readonly number[]): void {
  for (let changed = true; changed && !kinds.includes(EMPTY); ) {
    changed = false;
    for (const { kind, face, others } of arcs) {
      let support = domains.support(kinds[others[0]], opposite[face]);
      for (let index = 1; index < others.length; index++)
        support = domains.unite(support, domains.support(kinds[others[index]], opposite[face]));
      const domain = domains.intersect(kinds[kind], support);
      changed ||= domain !== kinds[kind];
      kinds[kind] = domain;
    }
  }
}

/**
 * Every cell's domain before any choice. Propagation runs on a miniature of the map, with one cell for each kind of
 * cell, and so costs the same at any size.
 */
export function opening(domains: Domains, lattice: Lattice, limits: Limits, propagates = true): Int32Array {
  const { grid, size, origin } = lattice;
  const folds = [0, 1, 2].map((axis) => fold(lattice, axis));
  const small = byAxis((axis) => folds[axis].sample.length);
  const kinds = new Int32Array(cellCount(small));
  const domainOf = domainByPlace(domains, lattice, limits);
  const arcs: Arc[] = [];
  forEachCell(small, { at: [0, 0, 0], size: small }, (kind, ...at) => {
    const place: Vec3 = byAxis((axis) => folds[axis].sample[at[axis]]);
    const cell = cellIndex(size, ...place);
    kinds[kind] = domainOf(cell);
    grid.steps[grid.phaseOf(origin[0] + place[0], origin[2] + place[2])].forEach((step, face) => {
      const others: number[] = [];
      // The quads of a plan are never folded, and a step may lead to any of them.
      const onPlan = lattice.neighbour(cell, face) < 0 ? [] : [at[0] + step[0]];
      for (const x of grid.isPeriodic ? folds[0].beside[at[0]][step[0] + 1] : onPlan)
        for (const y of folds[1].beside[at[1]][step[1] + 1])
          for (const z of folds[2].beside[at[2]][step[2] + 1]) others.push(cellIndex(small, x, y, z));
      if (others.length > 0) arcs.push({ kind, face, others });
    });
  });
  if (propagates) makeConsistent(domains, kinds, arcs, grid.oppositeNumbers);

  const cells = new Int32Array(cellCount(size));
  const [xs, ys, zs] = folds.map(({ kindAt }) => kindAt);
  for (let y = 0, cell = 0; y < size[1]; y++)
    for (let z = 0; z < size[2]; z++) {
      const row = cellIndex(small, 0, ys[y], zs[z]);
      for (let x = 0; x < size[0]; x++) cells[cell++] = kinds[row + xs[x]];
    }
  return cells;
}
