import type { Vector3 } from 'three';
import { byAxis, type Face, NORMALS, opposite, type PaletteEntry, type Vec3 } from '#model';

/** What stands in a cell. */
export interface Cell extends PaletteEntry {
  at: Vec3;
  /** The middle of the cell, in the scene's space. */
  center: Vector3;
  tags: string[];
  /** The faces through which one can enter, by the way they point. */
  walkable: Face[];
}

export const exitsOf = ({ at, walkable }: Cell, world: { cell(at: Vec3): Cell | undefined }): Cell[] =>
  walkable.flatMap((face) => {
    const next = world.cell(byAxis((axis) => at[axis] + NORMALS[face][axis]));
    return next?.walkable.includes(opposite(face)) ? [next] : [];
  });
