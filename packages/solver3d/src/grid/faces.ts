/** The sides of a map, which has these six on every grid. East is +X, top is +Y and south is +Z. */
export const MAP_SIDES = ['east', 'west', 'top', 'bottom', 'south', 'north'] as const;

export type MapSide = (typeof MAP_SIDES)[number];

/** The name of every face that a cell has on some grid. */
export const FACE_NAMES = [...MAP_SIDES, 'northeast', 'northwest', 'southeast', 'southwest'] as const;

/** A side of a cell. `Grid.faces` says which of them a cell has. */
export type Face = (typeof FACE_NAMES)[number];

/** An upright face. */
export type Side = Exclude<Face, 'top' | 'bottom'>;

export const isSide = (face: Face): face is Side => face !== 'top' && face !== 'bottom';

/** A record with a value for each key. */
export const byKey = <Key extends string, T>(keys: readonly Key[], value: (key: Key) => T): Record<Key, T> =>
  Object.fromEntries(keys.map((key) => [key, value(key)])) as Record<Key, T>;

/** By axis, the side of a map where it begins and the side where it ends. */
export const SIDES_BY_AXIS: [before: MapSide, after: MapSide][] = [
  ['west', 'east'],
  ['bottom', 'top'],
  ['north', 'south'],
];
