import { type Box, clipBox, forEachCell } from '../grid/places.ts';
import { mix } from '../model/random.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import { holding } from '../search/holding.ts';
import type { GenerateResult } from '../table/conclude.ts';
import { cellNamed } from '../table/pins.ts';
import type { RunOptions } from '../table/problem-of.ts';
import { extrasWith } from './admit.ts';
import { recipeOf, solveAgain, tilesIn } from './reopen-world.ts';

/** Which part of a world to make afresh. */
export interface Reroll {
  box: Box;
  /** Keeps the box, and re-rolls the rest. */
  lock?: boolean;
  /** By default one that follows from the world as it stands, so that each re-roll differs from the last. */
  seed?: number;
}

/**
 * Makes a box of a world afresh, or all but that box. Pins and constraints hold, and the world given is not changed.
 *
 * @example
 * const { world: next } = reroll(table, world, { box: { at: [4, 0, 4], size: [6, 8, 6] } });
 */
export function reroll(table: Table, world: World, { box, lock, seed }: Reroll, options?: RunOptions): GenerateResult {
  const tiles = tilesIn(table, world);
  cellNamed(world.size, box.at);
  const held = lock ? tiles.map(() => -1) : tiles.slice();
  forEachCell(world.size, clipBox(world.size, box), (cell) => {
    held[cell] = lock ? tiles[cell] : -1;
  });
  const roll = seed ?? tiles.reduce((hash, tile) => mix(hash, tile), world.seed);
  return solveAgain(
    table,
    world,
    recipeOf(world),
    (problem) => ({ hold: holding(held), extras: extrasWith(problem, held), seed: roll }),
    options,
  );
}
