import type { Kit } from '#baker';
import { type Prototype, TURNS, type Vec3 } from '#model';
import { degrees } from '../../ui/index.ts';
import { placePart } from '../fit/neighbours.ts';
import type { Placed } from '../stage/figures.ts';

/** A prototype's module in the first of its turns, with the prototype's own cell `at`. */
export const placePrototype = (kit: Kit, prototype: Prototype, at: Vec3 = [0, 0, 0]): Placed =>
  placePart(kit, { ...prototype, turn: prototype.turns[0] }, at);

/** What tells a prototype from the others of its module. */
export function variantWords({ turns, mirrored, part }: Prototype): string {
  const turnWords = turns.length === TURNS.length ? 'any turn' : turns.map(degrees).join(' ');
  return [turnWords, mirrored && 'mirrored', part && `part ${part}`].filter(Boolean).join(' ');
}
