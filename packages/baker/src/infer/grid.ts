import { byAxis, FACES, type Vec3 } from '#model';
import type { Grid } from '../geometry/faces.ts';
import type { Mesh } from '../geometry/mesh.ts';
import { SKIN } from '../geometry/profile.ts';
import { type Point, section } from '../geometry/section.ts';
import type { KitModule } from '../kit/kit.ts';

/** Measures that differ by less than this part of a cell are the same measure. */
const SLACK = 0.015;
/** A model that reaches further than this into another cell takes that cell too. */
const CLAIM = 0.45;

/** A grid, and where the pack's models stand in it. */
export interface Layout extends Grid {
  /** The middle of a cell's floor in the models' own space. An axis on which the models disagree has none. */
  origin: (number | undefined)[];
}

const extent = ({ min, max }: Mesh, axis: number): number => max[axis] - min[axis];
const middle = ({ min, max }: Mesh, axis: number): number => (min[axis] + max[axis]) / 2;
const tidy = (value: number, scale: number): number =>
  Number(value.toFixed(Math.max(0, 4 - Math.floor(Math.log10(scale))))) + 0;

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

/** The ends of the strokes in which a model meets a face of its own bounds, seen as in a cell of this width. */
function endOf(mesh: Mesh, face: number, width: number): Point[] {
  const cell = { centre: byAxis((axis) => middle(mesh, axis)), size: byAxis(() => width) };
  const axis = face >> 1;
  cell.centre[axis] += ((face % 2 ? -1 : 1) * (extent(mesh, axis) - width)) / 2;
  return section(mesh, cell, FACES[face], SKIN).flatMap(({ from, to }) => [from, to]);
}

/** Whether a model ends in a broad cut on a face of its bounds, as modules do, and trees and lamps don't. */
function endsBluntly(mesh: Mesh, face: number, width: number): boolean {
  const ends = endOf(mesh, face, width);
  return [0, 1].some((along) => ends.some((end) => Math.abs(end[along] - ends[0][along]) > 0.15));
}

/** Whether a model runs from one side of a cell of this width to the other. */
const spans = (mesh: Mesh, axis: number, width: number): boolean =>
  Math.abs(extent(mesh, axis) - width) <= SLACK * width &&
  [0, 1].every((end) => endsBluntly(mesh, axis * 2 + end, width));

/** The floor is the lowest level that many models stand on; the ceiling, a level well above it at which many end. */
function findStorey(meshes: Mesh[], width: number): { floor?: number; height: number } {
  const reach = (): number => SLACK * width;
  const many = Math.max(Math.min(2, meshes.length), meshes.length / 5);
  const feet = meshes.map(({ min }) => min[1]);
  let floor: number | undefined;
  for (let level = commonest(feet, reach); level.count >= many; ) {
    const { value } = level;
    floor = value;
    level = commonest(
      feet.filter((foot) => foot < value - 0.1 * width),
      reach,
    );
  }
  const heights = meshes
    .filter((mesh) => endsBluntly(mesh, FACES.indexOf('top'), width))
    .map(({ min, max }) => max[1] - (floor ?? min[1]));
  const height = commonest(
    heights.filter((each) => each > 0.3 * width),
    reach,
  );
  return { floor, height: height.count >= Math.max(2, many) ? height.value : width };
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
  const face = FACES.indexOf(axis === 0 ? 'south' : 'west');
  const middleOfEnd = (mesh: Mesh): number => {
    const rights = endOf(mesh, face, width).map(([right]) => right);
    return middle(mesh, axis) + (width * (Math.min(...rights) + Math.max(...rights))) / 2;
  };
  return agreed(meshes.filter((mesh) => spans(mesh, 2 - axis, width)).map(middleOfEnd));
}

/** Finds the height of cells of this width, unless it is given, and where the models stand in them. */
export function findLayout(meshes: Mesh[], width: number, cellSize?: Vec3): Layout {
  const fitting = meshes.filter((mesh) => Math.abs(Math.max(extent(mesh, 0), extent(mesh, 2)) / width - 1) < 0.2);
  if (cellSize && fitting.length === 0) return layoutOf({ cellSize, pivot: 'bottom' });
  const [x, z] = [0, 2].map((axis) => findMiddle(fitting, axis, width));
  const { floor, height } = findStorey(fitting, width);
  const isCentred = floor !== undefined && Math.abs(floor + (cellSize?.[1] ?? height) / 2) < SLACK * width;
  return {
    cellSize: cellSize ?? byAxis((axis) => tidy(axis === 1 ? height : width, width)),
    pivot: isCentred ? 'center' : 'bottom',
    origin: [x, floor, z],
  };
}

/** The layout of a kit whose grid the user gave. */
export const layoutOf = ({ cellSize, pivot }: Grid): Layout => ({
  cellSize,
  pivot,
  origin: [0, pivot === 'center' ? -cellSize[1] / 2 : 0, 0],
});

/** How many cells a model takes along one axis, and where their middle lies. */
function cellsAlong(mesh: Mesh, axis: number, { cellSize, origin }: Layout): [count: number, middle: number] {
  const width = cellSize[axis];
  const cells = extent(mesh, axis) / width;
  const count = Math.max(1, Math.ceil(cells - CLAIM));
  const shared = axis === 1 ? (origin[1] ?? mesh.min[1]) + width / 2 : origin[axis];
  if (shared === undefined) return [count, middle(mesh, axis)];
  const first = Math.floor((mesh.min[axis] - shared) / width + 0.5 + CLAIM);
  const last = Math.ceil((mesh.max[axis] - shared) / width - 0.5 - CLAIM);
  if (last < first) return [1, shared + width * (Math.abs(first) < Math.abs(last) ? first : last)];
  const centre = shared + (width * (first + last)) / 2;
  // A model that is a whole number of cells wide fills them, wherever its own origin is.
  const isAstray = last - first + 1 !== count || Math.abs(middle(mesh, axis) - centre) > SLACK * width;
  const isWhole = axis !== 1 && Math.abs(cells - count) < SLACK;
  return isWhole && isAstray ? [count, middle(mesh, axis)] : [last - first + 1, centre];
}

/** The cells that a model takes, and the offset that puts it in them. Without `storeys`, it may be as tall as it likes. */
export function fit(mesh: Mesh, layout: Layout, storeys: boolean): Pick<KitModule, 'size' | 'offset'> {
  const { cellSize, pivot, origin } = layout;
  const cells = [0, 1, 2].map((axis) => cellsAlong(mesh, axis, layout));
  if (!storeys) cells[1] = [1, (origin[1] ?? mesh.min[1]) + cellSize[1] / 2];
  const size = byAxis((axis) => cells[axis][0]);
  const offset: Vec3 = byAxis((axis) => {
    const shift = (axis === 1 && pivot === 'bottom' ? (size[1] * cellSize[1]) / 2 : 0) - cells[axis][1];
    return Math.abs(shift) < (SKIN / 2) * cellSize[axis] ? 0 : tidy(shift, cellSize[axis]);
  });
  return { ...(size.some((count) => count > 1) && { size }), ...(offset.some(Boolean) && { offset }) };
}
