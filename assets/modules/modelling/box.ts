// The faces of a box, for the kits whose cells are boxes.
import { byKey, MAP_SIDES, type MapSide } from '#model';

export type Face = MapSide;

/** One turn carries each to the next. */
export const SIDES = ['east', 'north', 'west', 'south'] as const;

export type Side = (typeof SIDES)[number];

export const byFace = <T>(value: (face: Face) => T): Record<Face, T> => byKey(MAP_SIDES, value);
