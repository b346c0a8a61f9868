import type { Vec3 } from '#model';
import { type ModuleDesign, range } from '../modelling/index.ts';

/** The size and faces of a multi-cell module that meets `beside` in its lowest layer, and only air above that. */
export function standing(size: Vec3, beside: string, bottom: string): Pick<ModuleDesign, 'size' | 'faces'> {
  const side = (length: number): { cells: string[] } => ({
    cells: range(length * size[1]).map((cell) => (cell < length ? beside : 'air')),
  });
  const [north, east] = [side(size[0]), side(size[2])];
  return { size, faces: { north, south: north, east, west: east, top: 'air', bottom } };
}
