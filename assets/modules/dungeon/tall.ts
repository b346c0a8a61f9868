import { EDGE } from '#model';
import { byFace, type Face } from '../modelling/box.ts';
import { allCorners, type Contact, type ModuleDesign } from '../modelling/index.ts';
import { CLOCKWISE } from './plan.ts';

const materialOf = (state: string): string => (state === 'solid' ? 'land' : state);

/** The lower cell stands on rock or in a lake, and its ceiling is the upper one's floor. */
function cornersOf(lower: Record<Face, Contact>, upper: Record<Face, Contact>): string[] {
  const floor = CLOCKWISE.map((side) => materialOf(lower.bottom === EDGE ? lower[side][0] : 'solid'));
  const between = (upper.bottom as string[]).map(materialOf);
  return [...floor, ...between, ...between, ...allCorners('air')];
}

/** The size, corners and faces of a module that is two cells tall. */
export const stacked = (
  lower: Record<Face, Contact>,
  upper: Record<Face, Contact>,
): Pick<ModuleDesign, 'size' | 'corners' | 'faces'> => ({
  size: [1, 2, 1],
  corners: cornersOf(lower, upper),
  faces: byFace((face) =>
    face === 'top' ? upper.top : face === 'bottom' ? lower.bottom : { cells: [lower[face], upper[face]] },
  ),
});
