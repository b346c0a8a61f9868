import { type Face, gridOf, isSide } from '#model';
import { parseExclusion } from '../schema/faults.ts';
import type { Kit } from '../schema/kit.ts';

/** Which of the modules' own faces may not touch, whichever of the two said so. */
export interface Exclusions {
  /** A number for one of a module's own faces. */
  idOf(module: string, face: Face): number;
  /** By that number: the faces that it may not touch, if there are any. */
  banned: (Set<number> | undefined)[];
}

export function exclusionsOf(kit: Kit): Exclusions {
  const grid = gridOf(kit);
  const { faces } = grid;
  const indices = new Map(Object.keys(kit.modules).map((name, index) => [name, index]));
  const idOf = (module: string, face: Face): number =>
    (indices.get(module) as number) * faces.length + faces.indexOf(face);
  const banned: Exclusions['banned'] = Array(indices.size * faces.length).fill(undefined);
  const ban = (from: number, to: number): void => {
    banned[from] = (banned[from] ?? new Set<number>()).add(to);
  };
  for (const [name, { exclude }] of Object.entries(kit.modules))
    for (const face of faces) {
      const from = idOf(name, face);
      for (const exclusion of exclude?.[face] ?? []) {
        const target = parseExclusion(kit, exclusion);
        for (const other of isSide(face) ? grid.sides : [grid.opposite(face)]) {
          if (!target || other !== (target.face ?? other)) continue;
          const to = idOf(target.module, other);
          ban(from, to);
          ban(to, from);
        }
      }
    }
  return { idOf, banned };
}
