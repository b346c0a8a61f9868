import { type Face, type Grid, isSide } from '#model';
import type { Mesh } from '../geometry/mesh.ts';
import { facesOf, isOpen, profileOf, type Reason, typical } from './group.ts';
import type { Labelled } from './label.ts';
import { isLevel } from './likeness.ts';
import type { ModuleFace } from './module-faces.ts';

/** A module as its sockets show it. */
export interface Role {
  mesh?: Mesh;
  faces: (ModuleFace & { group: Labelled; reason: Reason })[];
}

export function rolesOf(groups: Labelled[]): Map<string, Role> {
  const roles = new Map<string, Role>();
  for (const group of groups)
    for (const { shape, reason } of group.members)
      for (const face of shape.faces) {
        const role = roles.get(face.module) ?? { mesh: face.mesh, faces: [] };
        roles.set(face.module, role);
        role.faces.push({ ...face, group, reason });
      }
  return roles;
}

export const sidesOf = ({ faces }: Role): Role['faces'] => faces.filter(({ face }) => isSide(face));

const gridOfRole = ({ faces }: Role): Grid => faces[0].cell.grid;

export const isOneCell = (role: Role): boolean => sidesOf(role).length === gridOfRole(role).sides.length;

/** Whether a module's sides all pass a test. */
export const isAll = (role: Role, test: (group: Labelled) => boolean): boolean =>
  sidesOf(role).every(({ group }) => test(group));

/** The sides of a module that are not plain background. */
export const branchesOf = (role: Role, isBackground: (group: Labelled) => boolean): Role['faces'] =>
  sidesOf(role).filter(({ group }) => !isBackground(group));

/** Whether a road or a wall runs straight through a module. */
export function isStraight(role: Role, isBackground: (group: Labelled) => boolean): boolean {
  const branches = branchesOf(role, isBackground);
  return branches.length === 2 && branches[0].face === gridOfRole(role).opposite(branches[1].face);
}

export const groupsAt = ({ faces }: Role, end: Face): Labelled[] =>
  faces.filter(({ face }) => face === end).map(({ group }) => group);

/** Whether any module has the face that this top or bottom needs. */
export const isMet = (group: Labelled, end: Face): boolean =>
  facesOf(group).some(({ face, cell }) => face === cell.grid.opposite(end));

/** A side that says nothing of what should stand beside it. */
export const isPlain = (group: Labelled): boolean => profileOf(group).length === 0 || isLevel(profileOf(group));

/** Whether a module ends a stack. */
export const isCap = (role: Role): boolean =>
  groupsAt(role, 'top').every((group) => isOpen(group) || !isMet(group, 'top'));

/** Whether a module is more than a tile of ground. Air is. */
export const isTall = ({ mesh, faces: [{ cell }] }: Role): boolean =>
  !mesh || mesh.max[1] - mesh.min[1] > cell.size[1] / 4;

/** The same for modules whose sides have the same sockets in the same order, whichever way they are turned. */
export function signatureOf(role: Role): string {
  const sides = gridOfRole(role).sides.map((side) =>
    groupsAt(role, side)
      .map(({ socket }) => socket.id)
      .sort()
      .join('+'),
  );
  return sides.map((_, turn) => [...sides.slice(turn), ...sides.slice(0, turn)].join()).sort()[0];
}

/**
 * The side socket of what lies between a kit's roads or walls: open air, or the plainest ground that some module has
 * all round. Where several could be, it is the one that most modules have beside something else.
 */
export function findBackground(groups: Labelled[], roles: Role[]): Labelled | undefined {
  const oneCell = roles.filter(isOneCell).map(sidesOf);
  const ranked = groups
    .filter((group) => typical(group).upright && group.socket.kind === 'symmetric' && !profileOf(group).solid)
    .map((group) => {
      const counts = oneCell.map((sides) => sides.filter((side) => side.group === group).length);
      const mixed = counts.filter((count) => count > 0 && count < oneCell[0].length).length;
      return {
        group,
        fills: isOpen(group) || counts.includes(oneCell[0]?.length),
        score: mixed * (isPlain(group) ? 1 : 0.2),
      };
    })
    .filter(({ fills }) => fills)
    .sort((a, b) => b.score - a.score || profileOf(a.group).length - profileOf(b.group).length);
  return ranked[0]?.group;
}
