import type { Vec3 } from '../grid/places.ts';

export const listed = (names: string[]): string =>
  names.length > 3 ? `${names.slice(0, 2).join(', ')} and ${names.length - 2} more` : names.join(', ') || 'nothing';

export const placeWords = (at: Vec3): string => `(${at.join(', ')})`;

export function boundsWords(least = 0, most = Infinity): string {
  if (least === most) return `exactly ${least}`;
  if (most === Infinity) return `at least ${least}`;
  return least > 0 ? `${least} to ${most}` : `at most ${most}`;
}

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);
