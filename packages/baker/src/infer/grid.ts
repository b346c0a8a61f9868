import { byAxis, type Vec3 } from '#model';
import type { Cells } from '../geometry/faces.ts';
import type { Mesh } from '../geometry/mesh.ts';
import { endOf, endsBluntly, extent, measuresOf, middle, SLACK, spans, spreadOf, tidy } from './measures.ts';

/** A top that is just like some model's bottom says as much about the height of a storey as this many others. */
const CARRIER_VOTES = 5;

/** A grid, and where the pack's models stand in it. */
export interface Layout extends Cells {
  /** The middle of a cell's floor in the models' own space. An axis on which the models disagree has none. */
  origin: (number | undefined)[];
}

/** The crowd of values within `reach` of each other that has most `say`: its median, and its size. */
function commonest(
  values: number[],
  reach: (value: number) => number,
  say = (count: number, _value: number): number => count,
): { value: number; count: number } {
  const sorted = values.toSorted((a, b) => a - b);
  let best = { value: 0, count: 0 };
  for (let start = 0, end = 0; start < sorted.length; start++) {
    while (end < sorted.length && sorted[end] - sorted[start] <= reach(sorted[start])) end++;
    const crowd = { value: sorted[(start + end) >> 1], count: end - start };
    if (say(crowd.count, crowd.value) > say(best.count, best.value)) best = crowd;
  }
  return best;
}

/** The lowest level that many models stand on. */
function findFloor(meshes: Mesh[], width: number): number | undefined {
  const many = Math.max(Math.min(2, meshes.length), meshes.length / 5);
  const feet = meshes.map(({ min }) => min[1]);
  const lowest = (below: number): number | undefined => {
    const { value, count } = commonest(
      feet.filter((foot) => foot < below),
      () => SLACK * width,
    );
    return count > 0 && count >= many ? (lowest(value - 0.1 * width) ?? value) : undefined;
  };
  return lowest(Infinity);
}

/** A level well above the floor at which many models end, if there is one. `loads` are what may stand on them. */
function findHeight(meshes: Mesh[], loads: Mesh[], width: number, floor?: number): number | undefined {
  const heightOf = ({ min, max }: Mesh): number => max[1] - (floor ?? min[1]);
  const bottoms = loads.map((mesh) => measuresOf(mesh, 'bottom', width));
  // That a whole square is like another is no sign: every tile has one.
  const carries = (top: number[]): boolean =>
    top.some((measure) => Math.abs(measure - 1) > SLACK) &&
    bottoms.some((bottom) => bottom.every((measure, at) => Math.abs(measure - top[at]) < SLACK));
  const heights = meshes.flatMap((mesh): number[] => {
    const top = measuresOf(mesh, 'top', width);
    // The ridge of a ramp or a roof has no breadth to stand on.
    const isFlat = heightOf(mesh) > 0.3 * width && top[1] > SLACK && endsBluntly(mesh, 'top', width);
    return isFlat ? new Array(carries(top) ? CARRIER_VOTES : 1).fill(heightOf(mesh)) : [];
  });
  // Doors and fences end level with each other too, but many models rise past them.
  const fitsUnder = (height: number): number =>
    meshes
      .map((mesh) => heightOf(mesh) / height)
      .filter((cells) => cells < 1 || Math.abs(cells - Math.round(cells)) < SLACK).length;
  const say = (count: number, height: number): number =>
    count < 1 + meshes.length / 10 ? 0 : count * fitsUnder(height) ** 2;
  const { value, count } = commonest(heights, () => SLACK * width, say);
  return count > 0 ? value : undefined;
}

/** The width that most of a pack's models were cut to, if there is one. */
export function findWidth(meshes: Mesh[]): number | undefined {
  const widths = meshes.flatMap((mesh) => {
    const width = Math.max(extent(mesh, 0), extent(mesh, 2));
    return spans(mesh, 0, width) || spans(mesh, 2, width) ? [width] : [];
  });
  const least = Math.min(2, meshes.length);
  // Corners and ends of walls share a width too, but fill only part of a cell, so the wider models have more say.
  const say = (count: number, width: number): number => (count < least ? 0 : count * width);
  const { value: width, count } = commonest(widths, (value) => SLACK * value, say);
  return count > 0 && count >= widths.length / 6 ? width : undefined;
}

/** Where the middle of the cell lies along x or z, if most models agree. */
function findMiddle(meshes: Mesh[], axis: number, width: number): number | undefined {
  const agreed = (places: number[]): number | undefined => {
    const { value, count } = commonest(places, () => SLACK * width);
    return count > places.length / 2 ? value : undefined;
  };
  const spanning = meshes.filter((mesh) => spans(mesh, axis, width));
  if (spanning.length > 0) return agreed(spanning.map((mesh) => middle(mesh, axis)));
  // Walls may all run the other way. Then they stand round the origin, or else their ends show the middle.
  if (meshes.every(({ min, max }) => [0, 2].every((each) => Math.max(-min[each], max[each]) < 0.6 * width))) return 0;
  const face = axis === 0 ? 'south' : 'west';
  const middleOfEnd = (mesh: Mesh): number => {
    const [left, right] = spreadOf(endOf(mesh, face, width), 0);
    return middle(mesh, axis) + (width * (left + right)) / 2;
  };
  return agreed(meshes.filter((mesh) => spans(mesh, 2 - axis, width)).map(middleOfEnd));
}

/** Finds the height of cells of this width, unless it is given, and where the models stand in them. */
export function findLayout(meshes: Mesh[], width: number, cellSize?: Vec3): Layout {
  const fitting = meshes.filter((mesh) => Math.abs(Math.max(extent(mesh, 0), extent(mesh, 2)) / width - 1) < 0.2);
  if (cellSize && fitting.length === 0) return layoutOf({ cellSize, pivot: 'bottom' });
  const [x, z] = [0, 2].map((axis) => findMiddle(fitting, axis, width));
  const floor = findFloor(fitting, width);
  const height = cellSize?.[1] ?? findHeight(fitting, meshes, width, floor) ?? width;
  const isCentred = floor !== undefined && Math.abs(floor + height / 2) < SLACK * width;
  return {
    cellSize: cellSize ?? byAxis((axis) => tidy(axis === 1 ? height : width, width)),
    pivot: isCentred ? 'center' : 'bottom',
    origin: [x, floor, z],
  };
}

/** The layout of a kit whose grid the user gave. */
export const layoutOf = ({ cellSize, pivot }: Cells): Layout => ({
  cellSize,
  pivot,
  origin: [0, pivot === 'center' ? -cellSize[1] / 2 : 0, 0],
});
