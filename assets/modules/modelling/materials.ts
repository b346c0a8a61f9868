// The materials at a module's corners, by which recipes shape the land.
import { cellCount, EDGE, type Vec3 } from '#model';
import { allCorners, type Corners } from './corners.ts';
import type { ModuleDesign } from './design.ts';
import { range } from './shape.ts';

/** The corners of a multi-cell module that stands on one material, and has only air above it. */
export const standingOn = (size: Vec3, material: string): string[] =>
  range(cellCount(size)).flatMap((cell) => [
    ...allCorners(cell < size[0] * size[2] ? material : 'air'),
    ...allCorners('air'),
  ]);

/**
 * Reads the corners of a module from its top and its bottom, where the `solid` states are land. One with no bottom
 * stands in `liquid`. What touches neither needs no corners.
 */
export function materialsOf({ faces = {}, size }: ModuleDesign, solid: string[], liquid: string): string[] | undefined {
  const [bottom, top] = [faces.bottom, faces.top].map((contact) =>
    (Array.isArray(contact) ? (contact as Corners) : allCorners(contact)).map((state) =>
      solid.includes(state as string) ? 'land' : 'air',
    ),
  );
  const floor = faces.bottom === EDGE ? top.map((material) => (material === 'land' ? material : liquid)) : bottom;
  if (floor.every((material) => material === 'air')) return undefined;
  return size ? standingOn(size, floor[0]) : [...floor, ...top];
}
