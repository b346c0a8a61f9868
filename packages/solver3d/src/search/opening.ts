import { byAxis, cellCount, cellIndex, forEachCell } from '../grid/places.ts';
import { type Domains, EMPTY } from '../kernel/domains.ts';
import { FACES } from '../model/faces.ts';
import type { Rules } from '../model/rules.ts';
import type { Lattice } from './lattice.ts';

/** How far from a side of the grid, along x, y and z, cells are told apart. Those further in all start alike. */
const DEPTHS = [2, 8, 2];

/** The cells along one axis, folded into a few kinds by their distance from its ends. */
interface Fold {
  /** By coordinate. */
  kindAt: Int32Array;
  /** By kind, one of its coordinates. */
  sample: number[];
  /** By kind, the kinds that may come next along the axis, and those that may come before. */
  beside: [number[], number[]][];
}

function fold({ size, wrap }: Lattice, axis: number): Fold {
  const length = size[axis];
  if (wrap[axis]) return { kindAt: new Int32Array(length), sample: [0], beside: [[[0], [0]]] };
  const depth = DEPTHS[axis];
  const folded = Math.max(0, length - 2 * depth - 1);
  const sample = Array.from({ length: length - folded }, (_, kind) => (kind > depth ? kind + folded : kind));
  const beside = (kind: number, step: number): number[] =>
    kind + step in sample ? [kind + step, ...(folded > 0 && kind === depth ? [kind] : [])] : [];
  return {
    kindAt: new Int32Array(length).map((_, at) => (at <= depth ? at : Math.max(depth, at - folded))),
    sample,
    beside: sample.map((_, kind) => [beside(kind, 1), beside(kind, -1)]),
  };
}

/**
 * Every cell's domain before any choice, given the tiles that are on offer. Propagation runs on a miniature of the
 * grid, with one cell for each kind of cell, and so costs the same at any size.
 */
export function opening(
  domains: Domains,
  lattice: Lattice,
  rules: Rules,
  offered: number[],
  propagates = true,
): Int32Array {
  const { size, wrap } = lattice;
  const folds = [0, 1, 2].map((axis) => fold(lattice, axis));
  const small = byAxis((axis) => folds[axis].sample.length);
  const whole = { at: byAxis(() => 0), size: small };
  const kinds = new Int32Array(cellCount(small));

  // Along an axis that wraps round one cell, a tile is its own neighbour.
  const meetsItself = (tile: number): boolean =>
    wrap.every((wraps, axis) => !wraps || size[axis] > 1 || domains.allows(tile, 2 * axis, tile));
  const all = domains.of(offered.filter(meetsItself));
  const limit = (tiles?: number[]): number => (tiles ? domains.of(tiles) : all);
  const boundaries = FACES.map((face) => limit(rules.boundary?.[face]));
  const between = limit(rules.between);
  forEachCell(small, whole, (kind, ...at) => {
    let walls = 0;
    for (let axis = 0; axis < 3; axis++) if (!wrap[axis]) walls |= lattice.wallsAt(axis, folds[axis].sample[at[axis]]);
    let domain = walls & 0b1100 ? all : domains.intersect(all, between);
    for (let face = 0; face < 6; face++) if ((walls >> face) & 1) domain = domains.intersect(domain, boundaries[face]);
    kinds[kind] = domain;
  });

  const strides = [1, small[0] * small[2], small[0]];
  for (let changed = propagates && !kinds.includes(EMPTY); changed; changed &&= !kinds.includes(EMPTY)) {
    changed = false;
    forEachCell(small, whole, (kind, ...at) => {
      for (let face = 0; face < 6; face++) {
        const axis = face >> 1;
        const others = folds[axis].beside[at[axis]][face & 1];
        if (others.length === 0) continue;
        const supportOf = (other: number): number =>
          domains.support(kinds[kind + (other - at[axis]) * strides[axis]], face ^ 1);
        const domain = domains.intersect(
          kinds[kind],
          domains.unite(supportOf(others[0]), supportOf(others[others.length - 1])),
        );
        changed ||= domain !== kinds[kind];
        kinds[kind] = domain;
      }
    });
  }

  const cells = new Int32Array(cellCount(size));
  const [xs, ys, zs] = folds.map(({ kindAt }) => kindAt);
  for (let y = 0, cell = 0; y < size[1]; y++)
    for (let z = 0; z < size[2]; z++) {
      const row = cellIndex(small, 0, ys[y], zs[z]);
      for (let x = 0; x < size[0]; x++) cells[cell++] = kinds[row + xs[x]];
    }
  return cells;
}
