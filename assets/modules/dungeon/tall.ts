import { byFace, type Face } from '../modelling/box.ts';
import type { Contact, ModuleDesign } from '../modelling/index.ts';

/** The size and faces of a module that is two cells tall. */
export const stacked = (
  lower: Record<Face, Contact>,
  upper: Record<Face, Contact>,
): Pick<ModuleDesign, 'size' | 'faces'> => ({
  size: [1, 2, 1],
  faces: byFace((face) =>
    face === 'top' ? upper.top : face === 'bottom' ? lower.bottom : { cells: [lower[face], upper[face]] },
  ),
});
