import { byAxis, type Face, gridOf, turnPoint, type Vec3 } from '#model';
import { type Kit, type KitModule, ONE_CELL } from '../schema/kit.ts';
import { partsOnFace, pivotOf } from '../schema/parts.ts';
import type { Mesh } from './mesh.ts';
import { type Profile, profileOf } from './profile.ts';
import type { Cell } from './section.ts';

/** What a kit says of its cells. */
export type Cells = Pick<Kit, 'grid' | 'cellSize' | 'pivot'>;

/** One outer face of one cell of a module. */
export interface CellFace {
  face: Face;
  /** Which of the module's cells along that face this is, by rising cell index. */
  index: number;
  cell: Cell;
  profile: Profile;
}

/** One of a module's cells, in its mesh's own space. */
export function cellOf(kit: Cells, { size = ONE_CELL, offset = [0, 0, 0] }: KitModule, part: Vec3 = [0, 0, 0]): Cell {
  const grid = gridOf(kit);
  const [scale, pivot, middle] = [grid.scaleOf(kit.cellSize), pivotOf(kit, size), grid.centre(part)];
  const centre = byAxis((axis) => (middle[axis] - pivot[axis]) * scale[axis] - offset[axis]);
  return { grid, centre, size: turnPoint(scale, grid.angleAt(part)) };
}

/** How many cells a mesh rises above the top of a cell; less than 0 when it stops short. */
export const heightAbove = ({ max }: Mesh, { centre, size }: Cell): number => (max[1] - centre[1]) / size[1] - 0.5;

/** Every outer face of a module's cells, each with the profile that `cut` gives it. */
export function outerFaces(kit: Cells, module: KitModule, cut: (cell: Cell, face: Face) => Profile): CellFace[] {
  const grid = gridOf(kit);
  return grid.faces.flatMap((face) =>
    partsOnFace(grid, module.size ?? ONE_CELL, face).map((part, index) => {
      const cell = cellOf(kit, module, part);
      return { face, index, cell, profile: cut(cell, face) };
    }),
  );
}

const latest = new WeakMap<Mesh, { key: string; faces: CellFace[] }>();

/** Cuts a module's mesh at every outer face. The result is kept until the module's cells change. */
export function cutFaces(mesh: Mesh, kit: Cells, module: KitModule): CellFace[] {
  const key = JSON.stringify([kit.grid, kit.cellSize, kit.pivot, module.size, module.offset]);
  const known = latest.get(mesh);
  if (known?.key === key) return known.faces;
  const faces = outerFaces(kit, module, (cell, face) => profileOf(mesh, cell, face));
  latest.set(mesh, { key, faces });
  return faces;
}

/** The label that a module has on one cell's face, if any. */
export function labelAt({ sockets }: KitModule, { face, index }: Pick<CellFace, 'face' | 'index'>): string | undefined {
  const labels = sockets?.[face];
  return Array.isArray(labels) ? labels[index] : labels;
}
