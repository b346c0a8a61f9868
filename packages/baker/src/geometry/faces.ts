import { type Box, byAxis, FACES, type Face, forEachCell, NORMALS, type Vec3 } from '#model';
import { type Kit, type KitModule, ONE_CELL } from '../schema/kit.ts';
import type { Mesh } from './mesh.ts';
import { type Profile, profileOf } from './profile.ts';
import type { Cell } from './section.ts';

export type Grid = Pick<Kit, 'cellSize' | 'pivot'>;

/** One outer face of one cell of a module. */
export interface CellFace {
  face: Face;
  /** Which of the module's cells along that face this is, by rising cell index. */
  index: number;
  cell: Cell;
  profile: Profile;
}

/** The box of all of a module's cells, in its mesh's own space. */
export function boxOf({ cellSize, pivot }: Grid, { size = ONE_CELL, offset = [0, 0, 0] }: KitModule): Cell {
  const extent = byAxis((axis) => size[axis] * cellSize[axis]);
  const centre = byAxis((axis) => (axis === 1 && pivot === 'bottom' ? extent[1] / 2 : 0) - offset[axis]);
  return { centre, size: extent };
}

/** How many cells a mesh reaches past a face of a box; less than 0 when it stops short. */
export function overhangOf({ min, max }: Mesh, { centre, size }: Cell, face: Face, cellSize: Vec3): number {
  const axis = FACES.indexOf(face) >> 1;
  const reach = NORMALS[face][axis] > 0 ? max[axis] - centre[axis] : centre[axis] - min[axis];
  return (reach - size[axis] / 2) / cellSize[axis];
}

function layerAlong(size: Vec3, face: Face): Box {
  const normal = NORMALS[face];
  return {
    at: byAxis((axis) => (normal[axis] > 0 ? size[axis] - 1 : 0)),
    size: byAxis((axis) => (normal[axis] ? 1 : size[axis])),
  };
}

/** Every outer face of a module's cells, each with the profile that `cut` gives it. */
export function outerFaces(grid: Grid, module: KitModule, cut: (cell: Cell, face: Face) => Profile): CellFace[] {
  const { size = ONE_CELL } = module;
  const box = boxOf(grid, module);
  const faces: CellFace[] = [];
  for (const face of FACES) {
    let index = 0;
    forEachCell(size, layerAlong(size, face), (_, ...part) => {
      const centre = byAxis((axis) => box.centre[axis] + (part[axis] - (size[axis] - 1) / 2) * grid.cellSize[axis]);
      const cell = { centre, size: grid.cellSize };
      faces.push({ face, index: index++, cell, profile: cut(cell, face) });
    });
  }
  return faces;
}

const latest = new WeakMap<Mesh, { key: string; faces: CellFace[] }>();

/** Cuts a module's mesh at every outer face. The result is kept until the module's cells change. */
export function cutFaces(mesh: Mesh, grid: Grid, module: KitModule): CellFace[] {
  const key = JSON.stringify([boxOf(grid, module), grid.cellSize]);
  const known = latest.get(mesh);
  if (known?.key === key) return known.faces;
  const faces = outerFaces(grid, module, (cell, face) => profileOf(mesh, cell, face));
  latest.set(mesh, { key, faces });
  return faces;
}

/** The label that a module has on one cell's face, if any. */
export function labelAt({ sockets }: KitModule, { face, index }: Pick<CellFace, 'face' | 'index'>): string | undefined {
  const labels = sockets?.[face];
  return Array.isArray(labels) ? labels[index] : labels;
}
