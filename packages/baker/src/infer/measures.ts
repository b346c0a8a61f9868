import { byAxis, type Face, GRIDS, SIDES_BY_AXIS } from '#model';
import type { Mesh } from '../geometry/mesh.ts';
import { lengthOf, SKIN, type Stroke, section } from '../geometry/section.ts';

/** Measures that differ by less than this part of a cell are the same measure. */
export const SLACK = 0.015;
/** A cut is broad when it is wider than this part of a cell. */
const BLUNT = 0.15;

export const extent = ({ min, max }: Mesh, axis: number): number => max[axis] - min[axis];
export const middle = ({ min, max }: Mesh, axis: number): number => (min[axis] + max[axis]) / 2;
/** A length rounded to about five digits of `scale`. */
export const tidy = (value: number, scale: number): number =>
  Number(value.toFixed(Math.max(0, 4 - Math.floor(Math.log10(scale))))) + 0;

/** Where a model meets a face of its own bounds, seen as in a cell of this width. */
export function endOf(mesh: Mesh, face: Face, width: number): Stroke[] {
  const centre = byAxis(
    (axis) => middle(mesh, axis) + (GRIDS.box.normal(face)[axis] * (extent(mesh, axis) - width)) / 2,
  );
  return section(mesh, { grid: GRIDS.box, centre, size: byAxis(() => width) }, face, SKIN);
}

/** The least and the most that some strokes reach to the right (0) or upward (1). */
export const spreadOf = (strokes: Stroke[], along: number): [number, number] =>
  strokes.reduce(
    ([low, high], { from, to }) => [Math.min(low, from[along], to[along]), Math.max(high, from[along], to[along])],
    [Infinity, -Infinity],
  );

/** Whether a model ends in a broad cut on a face of its bounds, as modules do, and trees and lamps don't. */
export function endsBluntly(mesh: Mesh, face: Face, width: number): boolean {
  const strokes = endOf(mesh, face, width);
  return [0, 1].map((along) => spreadOf(strokes, along)).some(([low, high]) => high - low > BLUNT);
}

/** Whether a model runs from one side of a cell of this width to the other. */
export const spans = (mesh: Mesh, axis: number, width: number): boolean =>
  Math.abs(extent(mesh, axis) - width) <= SLACK * width &&
  SIDES_BY_AXIS[axis].every((end) => endsBluntly(mesh, end, width));

/** The measures of a model's top or bottom that no turn changes: the length of its outline, and its two widths, the lesser first. */
export function measuresOf(mesh: Mesh, end: Face, width: number): number[] {
  const strokes = endOf(mesh, end, width);
  const widths = [0, 1].map((along) => spreadOf(strokes, along)).map(([low, high]) => high - low);
  return [strokes.reduce((sum, stroke) => sum + lengthOf(stroke), 0) / 4, ...widths.sort((a, b) => a - b)];
}
