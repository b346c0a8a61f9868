import { expect } from 'vitest';
import { Endless } from '../../src/endless/index.ts';
import { brokenPlaces, indexOf, placesOf, tilesOfWorld } from './oracles.ts';

/** Overlapping windows, asked of another instance in a jumbled order, must match one large window that obeys the rules. */
export function expectSoundWindows(table, recipe, [x, z]) {
  const endless = new Endless(table, recipe);
  const whole = endless.window([x, z], [70, 70]).world;
  const { top, bottom } = table.rules.boundary ?? {};
  expect(brokenPlaces({ ...table.rules, boundary: { top, bottom } }, whole.size, tilesOfWorld(table, whole))).toEqual(
    [],
  );
  expect(endless.stats.fallbacks).toBeLessThan(endless.stats.blocks / 100);

  const other = new Endless(table, recipe);
  const entryAt = (world, at) => JSON.stringify(world.palette[world.cells[indexOf(world.size, at)]]);
  for (const [east, south] of [
    [45, 41],
    [0, 3],
    [39, 0],
    [20, 22],
    [7, 47],
  ]) {
    const { world } = other.window([x + east, z + south], [25, 23]);
    const differing = placesOf(world.size).filter(
      (at) => entryAt(world, at) !== entryAt(whole, [at[0] + east, at[1], at[2] + south]),
    );
    expect(differing).toEqual([]);
  }
}
