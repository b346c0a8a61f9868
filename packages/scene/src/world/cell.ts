import type { Vector3 } from 'three';
import { difference, type Face, type Grid, type PaletteEntry, plainFace, sum, type Vec3 } from '#model';

/** What stands in a cell. */
export interface Cell extends PaletteEntry {
  at: Vec3;
  /** The middle of the cell, in the scene's space. */
  center: Vector3;
  tags: string[];
  /** The faces through which one can enter, by the way they point. */
  walkable: Face[];
}

/** The neighbours that one can walk to. */
export function exitsOf(
  { at, walkable }: Cell,
  world: { grid: Grid; origin: Vec3; cell(at: Vec3): Cell | undefined },
): Cell[] {
  const { grid, origin } = world;
  const ways = grid.faces.filter((face) => walkable.includes(plainFace(face)));
  return ways.flatMap((face) => {
    const next = world.cell(difference(grid.step(sum(at, origin), face), origin));
    return next?.walkable.includes(plainFace(grid.opposite(face))) ? [next] : [];
  });
}
