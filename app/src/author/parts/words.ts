import type { Face, Pose } from '#model';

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
