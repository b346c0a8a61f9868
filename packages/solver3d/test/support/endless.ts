import { expect } from 'vitest';
import { Endless, endlessRecipe } from '../../src/endless/index.ts';
import { generate } from '../../src/index.ts';
import { entryAt, faultsOf } from './edits.ts';
import { placesOf } from './oracles.ts';

function withoutSides(table) {
  const { top, bottom } = table.rules.boundary ?? {};
  return { ...table, rules: { ...table.rules, boundary: { top, bottom } } };
}

/**
 * Overlapping windows, asked of another instance in a jumbled order, must match one large window that obeys the rules.
 * Its origin must be even, since the oracle counts odd rows from there.
 */
export function expectSoundWindows(table, recipe, [x, z]) {
  const endless = new Endless(table, recipe);
  const whole = endless.window([x, z], [70, 70]).world;
  expect(faultsOf(withoutSides(table), { ...whole, recipe: { size: whole.size } })).toEqual([]);
  expect(endless.stats.fallbacks).toBeLessThan(endless.stats.blocks / 100);

  const other = new Endless(table, recipe);
  const textAt = (world, at) => JSON.stringify(entryAt(world, at));
  for (const [east, south] of [
    [45, 41],
    [0, 3],
    [39, 0],
    [20, 22],
    [7, 47],
  ]) {
    const { world } = other.window([x + east, z + south], [25, 23]);
    const differing = placesOf(world.size).filter(
      (at) => textAt(world, at) !== textAt(whole, [at[0] + east, at[1], at[2] + south]),
    );
    expect(differing).toEqual([]);
  }
}

const SIDE = 64;
const SHIFTS = Array.from({ length: 45 }, (_, index) => index + 4);

function mixOf({ palette, cells }) {
  const mix = {};
  for (const index of cells) mix[palette[index].module] = (mix[palette[index].module] ?? 0) + 1 / cells.length;
  return mix;
}

/** The share of cells that equal the cell so far to the east, and the same to the south. */
function likenesses({ cells }, shift) {
  return [1, SIDE].map((stride) => {
    let [same, all] = [0, 0];
    for (let cell = 0; cell < cells.length; cell++) {
      if ((Math.floor(cell / stride) % SIDE) + shift >= SIDE) continue;
      all++;
      same += +(cells[cell] === cells[cell + shift * stride]);
    }
    return same / all;
  });
}

/** A period shows as a likeness that stands out from those at the shifts just short of it and just past it. */
function repetitionOf(world) {
  const peaks = SHIFTS.flatMap((shift) => {
    const [before, here, after] = [shift - 2, shift, shift + 2].map((each) => likenesses(world, each));
    return here.map((likeness, axis) => likeness - (before[axis] + after[axis]) / 2);
  });
  return Math.max(...peaks);
}

/** A window across the blocks' seams must have about the mix of modules of a finite world, and repeat no more than one. */
export function expectLikeFinite(table, height, seeds) {
  // Neither the kit's side walls nor a coast that fades toward the sides belong to an endless world.
  const settled = endlessRecipe(table, { ...table.recipe, size: [SIDE, height, SIDE] });
  const recipe = JSON.parse(JSON.stringify(settled, (key, value) => (key === 'fade' ? undefined : value)));
  const finite = generate(withoutSides(table), { ...recipe, seed: 1000 }).world;
  const usual = mixOf(finite);
  const usualRepetition = repetitionOf(finite);
  for (const seed of seeds) {
    const { world } = new Endless(table, { ...recipe, seed }).window([-SIDE / 2, -SIDE / 2]);
    const shared = Object.entries(mixOf(world)).reduce(
      (sum, [name, part]) => sum + Math.min(part, usual[name] ?? 0),
      0,
    );
    expect(shared, `the mix of seed ${seed}`).toBeGreaterThan(0.8);
    expect(repetitionOf(world), `the repetition of seed ${seed}`).toBeLessThan(usualRepetition + 0.1);
  }
}
