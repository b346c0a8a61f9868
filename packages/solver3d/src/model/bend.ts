// On a plan, a module is first placed as on a straight grid, and then bent to its cells.

import { InputError } from '../errors.ts';
import { GRIDS } from '../grid/grids.ts';
import type { Vec3 } from '../grid/places.ts';
import type { Plan } from '../grid/plan.ts';
import { PlanGrid } from '../grid/plan-grid.ts';
import { cross, difference, scaled, unit } from '../grid/vectors.ts';
import type { Table } from './table.ts';

const { box } = GRIDS;

const grids = new WeakMap<Plan, PlanGrid>();

/** The grid of a plan, for a table's size of cell. */
export function planGridOf(table: Table, plan: Plan): PlanGrid {
  if ((table.grid ?? box.name) !== box.name)
    throw new InputError(`A plan takes a kit of boxes, and this one's grid is ${table.grid}.`);
  if (table.tileSize || table.shows)
    throw new InputError('A plan takes a kit of models, and not one of images or of patterns.');
  const known = grids.get(plan);
  const grid =
    known && `${known.cellSize}` === `${box.scaleOf(table.cellSize)}` ? known : new PlanGrid(plan, table.cellSize);
  grids.set(plan, grid);
  return grid;
}

/** Takes the points of a module from where it stands straight to where they belong. Both are in the scene's units. */
export interface Bend {
  point(straight: Vec3): Vec3;
  /** Where the module's cells meet, as an axis and a place on it. It bends sharply there. */
  creases: [axis: number, at: number][];
}

/** For a module whose first part lies on `quad` and stands straight at `first`. Its furthest part stands at `last`. */
export function bendOf(grid: PlanGrid, quad: number, first: Vec3, last: Vec3): Bend {
  const scale = grid.cellSize;
  const spanOf = (axis: number): number[] =>
    Array.from(
      { length: Math.abs(last[axis] - first[axis]) + 1 },
      (_, index) => Math.min(first[axis], last[axis]) + index,
    );
  const [xs, zs] = [spanOf(0), spanOf(2)];
  const charts = xs.map((x) => zs.map((z) => grid.walk(quad, x - first[0], z - first[2])));
  // What hangs over the module's sides goes on as its outer cells do.
  const indexIn = (span: number[], at: number): number =>
    Math.max(0, Math.min(span.length - 1, Math.floor(at) - span[0]));
  return {
    creases: [
      ...xs.slice(1).map((x): [number, number] => [0, x * scale[0]]),
      ...zs.slice(1).map((z): [number, number] => [2, z * scale[2]]),
    ],
    point(straight) {
      const [x, y, z] = [straight[0] / scale[0], straight[1] / scale[1], straight[2] / scale[2]];
      const [column, row] = [indexIn(xs, x), indexIn(zs, z)];
      const chart = charts[column][row];
      const fromMiddle: Vec3 = [x - xs[column] - 0.5, y, z - zs[row] - 0.5];
      const [u, , v] = chart.turn === 0 ? fromMiddle : box.posePoint(fromMiddle, box.invert(chart));
      const point = grid.pointOn(chart.quad, [u + 0.5, y, v + 0.5]);
      return [point[0] * scale[0], point[1] * scale[1], point[2] * scale[2]];
    },
  };
}

/** In the scene's units: small against any cell, and large against rounding. */
const NUDGE = 1e-4;

/** What a bend makes of one unit along each axis at a point. */
export function axesAt({ point }: Bend, straight: Vec3): Vec3[] {
  const here = point(straight);
  return [0, 1, 2].map((axis) =>
    scaled(difference(point(straight.with(axis, straight[axis] + NUDGE) as Vec3), here), 1 / NUDGE),
  );
}

/** The rigid move, as a matrix in columns, that is most like a bend at a point. It suits markers and lights. */
export function rigidAt(bend: Bend, straight: Vec3): number[] {
  const [east, up] = axesAt(bend, straight).map(unit);
  const south = unit(cross(east, up));
  const axes = [cross(up, south), up, south];
  const shift = axes.reduce(
    (point, axis, index) => difference(point, scaled(axis, straight[index])),
    bend.point(straight),
  );
  return [...axes.flatMap((axis) => [...axis, 0]), ...shift, 1];
}
