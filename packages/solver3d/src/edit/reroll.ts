import { type Box, clipBox, forEachCell, type Vec3 } from '../grid/places.ts';
import { cellNamed } from '../model/names.ts';
import { hashSeed, mix } from '../model/random.ts';
import { flag, object, triple, whole } from '../model/readers.ts';
import { withMirrorImages } from './reach.ts';
import type { Edit } from './refusal.ts';

/** Which part of a world to make afresh. */
export interface Reroll {
  box: Box;
  /** Keeps the box, and re-rolls the rest. */
  lock?: boolean;
  /** In a symmetric world, re-rolls the box's mirror image too. Without that, the image holds the box as it is. */
  withMirrorImage?: boolean;
  /** By default one that follows from the world as it stands, so that each re-roll differs from the last. */
  seed?: number;
}

/** A fresh start is a better bet than a long search. */
const ROLLS = 4;

const readReroll = object(
  { box: object({ at: triple(0), size: triple(1) }, 'at', 'size'), lock: flag, withMirrorImage: flag, seed: whole() },
  'box',
);

/** Nothing changes outside the box or, with `lock`, inside it. */
export function rerolling(typed: Reroll, size: Vec3): Edit {
  const { box, lock, withMirrorImage, seed } = readReroll(typed, 'reroll') as Reroll;
  cellNamed(size, box.at);
  const inside = new Set<number>();
  forEachCell(size, clipBox(size, box), (cell) => inside.add(cell));
  return {
    *attempts({ recipe, tiles, solver }) {
      const chosen = withMirrorImage ? withMirrorImages(solver.lattice, recipe, [...inside]) : [...inside];
      const cells = lock ? [...tiles.keys()].filter((cell) => !inside.has(cell)) : chosen;
      const first = hashSeed(seed ?? cells.reduce((hash, cell) => mix(hash, tiles[cell]), hashSeed(recipe.seed)));
      const attempt = { cells, isAfresh: true, locked: lock ? inside : undefined };
      for (let roll = 1; roll <= ROLLS; roll++) yield { ...attempt, seed: mix(first, roll), mustChange: roll < ROLLS };
    },
    at: box.at,
    failed: lock ? 'The rest cannot be re-rolled' : 'The box cannot be re-rolled',
    otherwise: () => 'no new way was found to meet the sides of the box',
  };
}
