import type { Kit } from '#baker';
import { type Face, type Grid, gridOf, type Prototype, type Vec3 } from '#model';
import { degrees } from '../../ui/index.ts';
import { placePart } from '../fit/neighbours.ts';
import type { Placed } from '../stage/figures.ts';

const ORIGIN: Vec3 = [0, 0, 0];

/** A prototype's module in the first of its turns, with its own cell at the origin, or beyond a face of that one. */
export function placePrototype(kit: Kit, prototype: Prototype, beyond?: Face): Placed {
  const grid = gridOf(kit);
  const place = beyond ? grid.step(ORIGIN, beyond) : ORIGIN;
  return placePart(kit, { ...prototype, turn: prototype.turns[0] }, place, grid.centre(ORIGIN));
}

/** What tells a prototype from the others of its module. */
export function variantWords(grid: Grid, { turns, mirrored, part }: Prototype): string {
  const turnWords =
    turns.length === grid.turns.length ? 'any turn' : turns.map((turn) => degrees(turn, grid)).join(' ');
  return [turnWords, mirrored && 'mirrored', part && `part ${part}`].filter(Boolean).join(' ');
}
