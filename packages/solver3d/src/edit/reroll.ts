import { InputError } from '../errors.ts';
import type { Lattice } from '../grid/lattice.ts';
import { type Box, cellPlace, clipBox, forEachCell, isWithin, type Vec3 } from '../grid/places.ts';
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
const ROLLS = 3;
/** Where no way is found to make all of the cells afresh, a half or a quarter of them is better than none. */
const PARTS = [2, 4];

const readReroll = object(
  { box: object({ at: triple(), size: triple(1) }, 'at', 'size'), lock: flag, withMirrorImage: flag, seed: whole() },
  'box',
);

/** On a plan, a box holds the cells whose middles lie in it. */
function cellsIn({ grid, size }: Lattice, box: Box): Set<number> {
  const cells = new Set<number>();
  const candidates = grid.isPeriodic ? box : { at: [0, box.at[1], 0] as Vec3, size: [size[0], box.size[1], 1] as Vec3 };
  forEachCell(size, clipBox(size, candidates), (cell, ...at) => {
    if (isWithin(box.size, grid.placeOnMap(at), box.at)) cells.add(cell);
  });
  return cells;
}

/** Some cells, in so many parts of whole columns. */
function partsOf({ size }: Lattice, cells: number[], count: number): number[][] {
  const columnOf = (cell: number): number => cell % (size[0] * size[2]);
  const columns = [...new Set(cells.map(columnOf))].sort((a, b) => a - b);
  const parts = new Map(columns.map((column, index) => [column, Math.floor((index * count) / columns.length)]));
  return Array.from({ length: count }, (_, part) => cells.filter((cell) => parts.get(columnOf(cell)) === part));
}

/** Nothing changes outside the box or, with `lock`, inside it. */
export function rerolling(typed: Reroll, lattice: Lattice): Edit {
  const { box, lock, withMirrorImage, seed } = readReroll(typed, 'reroll') as Reroll;
  const inside = cellsIn(lattice, box);
  if (inside.size === 0) throw new InputError(`The box at ${box.at.join(', ')} lies outside the world.`);
  return {
    *attempts({ recipe, tiles, solver }) {
      const chosen = withMirrorImage ? withMirrorImages(solver.lattice, recipe, [...inside]) : [...inside];
      const cells = lock ? [...tiles.keys()].filter((cell) => !inside.has(cell)) : chosen;
      const first = hashSeed(seed ?? cells.reduce((hash, cell) => mix(hash, tiles[cell]), hashSeed(recipe.seed)));
      const attempt = { isAfresh: true, locked: lock ? inside : undefined };
      for (let roll = 0; roll < ROLLS; roll++) yield { ...attempt, cells, seed: mix(first, roll), mustChange: true };
      for (const count of PARTS)
        for (const part of partsOf(solver.lattice, cells, count))
          yield { ...attempt, cells: part, seed: first, mustChange: true };
      // Where nothing else fits, all stays as it is.
      yield { ...attempt, cells: [], seed: first };
    },
    at: cellPlace(lattice.size, [...inside][0]),
    failed: lock ? 'The rest cannot be re-rolled' : 'The box cannot be re-rolled',
    otherwise: () => 'no new way was found to meet the sides of the box',
  };
}
