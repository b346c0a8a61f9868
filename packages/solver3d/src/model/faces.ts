// Boxes only. Goes once every folder asks the grid.
import { byKey, type Face, isSide, MAP_SIDES, type Side } from '../grid/faces.ts';
import { GRIDS } from '../grid/grids.ts';
import type { Vec3 } from '../grid/places.ts';

export { type Face, isSide, type Side, type Vec3 };
export const FACES: readonly Face[] = MAP_SIDES;
export const SIDES: readonly Side[] = ['east', 'north', 'west', 'south'];
export const byFace = <T>(value: (face: Face) => T): Record<Face, T> => byKey(FACES, value);
export const NORMALS = byFace((face) => GRIDS.box.step([0, 0, 0], face));
export const opposite = (face: Face): Face => GRIDS.box.opposite(face);
