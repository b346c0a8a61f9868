import type { Face, Pose, SocketInfo } from '#model';

/** The faces in the order that people list them. */
export const COMPASS: Face[] = ['north', 'east', 'south', 'west', 'top', 'bottom'];

export const capitalised = (word: string): string => word[0].toUpperCase() + word.slice(1);

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

export const degrees = (turn: number): string => `${turn * 90}°`;

export const poseWords = ({ turn, mirrored }: Pose): string => `${degrees(turn)}${mirrored ? ' mirrored' : ''}`;

/** Whether each word of a search is somewhere in these texts. */
export function matches(query: string, ...texts: (string | undefined)[]): boolean {
  const text = texts.join(' ').toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export const dateWords = (time: number): string =>
  new Date(time).toLocaleString(undefined, { month: 'short', day: 'numeric', hour: 'numeric', minute: 'numeric' });

/** The first letter of each face among these, in the order that people list them. */
export const initialsOf = (spots: { face: Face }[]): string =>
  COMPASS.filter((face) => spots.some((spot) => spot.face === face))
    .map((face) => face[0].toUpperCase())
    .join(' ');

/** A label, and the name of its socket if it has one. */
export const socketWords = (label: string, sockets: Record<string, SocketInfo> = {}): string =>
  `${label} ${sockets[Number.parseInt(label, 10)]?.name ?? ''}`.trim();
