import { byAxis, type Vec3 } from '#model';
import type { Mesh } from '../geometry/mesh.ts';
import { SKIN } from '../geometry/section.ts';
import type { KitModule } from '../schema/kit.ts';
import type { Layout } from './grid.ts';
import { extent, middle, SLACK, tidy } from './measures.ts';

/** A model that reaches further than this into another cell takes that cell too. */
const CLAIM = 0.45;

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
