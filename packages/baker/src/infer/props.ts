import { byAxis, type Vec3 } from '#model';
import type { Mesh } from '../geometry/mesh.ts';
import { type Group, isJoint, isOpen, modulesOf, typical } from './group.ts';

/** No module is taken to be more cells across than this. */
const LARGEST = 8;

/** A model that is no module, and why. */
export interface Aside {
  module: string;
  reason: string;
}

const cellsAcross = ({ min, max }: Mesh, cellSize: Vec3): Vec3 =>
  byAxis((axis) => (max[axis] - min[axis]) / cellSize[axis]);

/** The area of a mesh that faces upward and that faces sideways, in cell faces for each cell that it stands on. */
function areasOf(mesh: Mesh, cellSize: Vec3): { upward: number; sideways: number } {
  const { corners } = mesh;
  const [width, , depth] = cellsAcross(mesh, cellSize).map((cells) => Math.max(1, Math.round(cells)));
  let [upward, sideways] = [0, 0];
  const edge = (at: number, corner: number, axis: number): number =>
    (corners[at + corner * 3 + axis] - corners[at + axis]) / cellSize[axis];
  const area = (at: number, a: number, b: number): number =>
    (edge(at, 1, a) * edge(at, 2, b) - edge(at, 1, b) * edge(at, 2, a)) / 2;
  for (let at = 0; at < corners.length; at += 9) {
    upward += Math.max(0, area(at, 2, 0));
    sideways += Math.hypot(area(at, 0, 1), area(at, 1, 2));
  }
  return { upward: upward / (width * depth), sideways: sideways / (width * depth) };
}

export const isTooLarge = (mesh: Mesh, cellSize: Vec3): boolean =>
  !cellsAcross(mesh, cellSize).every((cells) => cells <= LARGEST);

/** The models that are far too large for the grid, such as a sample scene. */
export const findMisfits = (meshes: Map<string, Mesh>, cellSize: Vec3): Aside[] =>
  [...meshes]
    .filter(([, mesh]) => isTooLarge(mesh, cellSize))
    .map(([module]) => ({ module, reason: `too large: it is more than ${LARGEST} cells across` }));

/** The models that join nothing, and, among tiles of ground, those that are only made to lie on top of one. */
export function findProps(meshes: Map<string, Mesh>, groups: Group[], cellSize: Vec3, isLayered: boolean): Aside[] {
  const joins = (group: Group): boolean =>
    typical(group).upright ? !isOpen(group) : isLayered && isJoint(group) && modulesOf(group).size > 1;
  const namesIn = (some: Group[]): Set<string> => new Set(some.flatMap((group) => [...modulesOf(group)]));
  const [measured, joined] = [namesIn(groups), namesIn(groups.filter(joins))];
  const areas = [...meshes]
    .filter(([name]) => !isLayered && joined.has(name))
    .map(([module, mesh]) => ({ module, ...areasOf(mesh, cellSize) }));
  const hasGround = areas.filter(({ upward }) => upward > 0.6).length > areas.length / 3;
  const overlays = areas.filter(({ upward, sideways }) => hasGround && upward < 0.35 && sideways < 0.8);
  return [
    ...[...meshes.keys()]
      .filter((name) => measured.has(name) && !joined.has(name))
      .map((module) => ({ module, reason: 'a prop: nothing of it runs on into a neighbouring cell' })),
    ...overlays.map(({ module }) => ({ module, reason: 'an overlay: it has no ground of its own, unlike the tiles' })),
  ];
}
