import { InputError } from '../errors.ts';
import { gridOf } from '../grid/grids.ts';
import { cellCount, type Vec3 } from '../grid/places.ts';
import { checkSize } from '../model/limits.ts';
import { hashPlace, mix } from '../model/random.ts';
import type { Recipe, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import { type Failure, type Problem, type SolveResult, Solver } from '../solver/index.ts';
import { worldOf } from '../table/conclude.ts';
import { paletteOf } from '../table/palette.ts';
import { problemOf } from '../table/problem-of.ts';
import { tableHash } from '../table/table-hash.ts';
import { endlessRecipe } from './endless-recipe.ts';
import { findMotif } from './motif.ts';
import { Passes, PITCH } from './passes.ts';
import { type Columns, copyOverlap, emptyPatch, type Patch, quartersOf, rimOf } from './patch.ts';

/** A solve that is going badly is given up soon, since a fresh start is the better bet. A good one spends about 4 a cell. */
const BUDGET_PER_CELL = 20;
const LEAST_BUDGET = 20_000;
/** Without a motif there is no world, so it is worth more. */
const MOTIF_BUDGET = 1e6;
const ATTEMPTS = 3;
/** A block of this side is not split any further. */
const SMALLEST_SIDE = 14;
/** A wide window is read in bands of this many cells, so that the blocks of one row are still remembered in the next. */
const BAND = 14 * PITCH;
const FARTHEST = 2 ** 30;

/** A window of an endless world, or why the kit has none. */
export type WindowResult = { status: 'solved'; world: World } | (Failure & { world?: undefined });

/**
 * An unbounded world. Any window of it depends on the table, the recipe and its place alone, so windows agree whatever
 * order or process they are made in. Neighbouring windows share work, which makes one instance cheaper than many.
 *
 * @example
 * const endless = new Endless(table, { ...table.recipe, seed: 7 });
 * const { world } = endless.window([-1000, 5000], [32, 32]);
 */
export class Endless {
  /** The recipe as it is used: its size gives the height. */
  readonly recipe: SettledRecipe;
  /** How many blocks have been solved, and how many small pieces of them found nothing new and kept what lay below. */
  readonly stats = { blocks: 0, fallbacks: 0 };
  private readonly passes: Passes | Failure;
  private readonly hash: string;

  constructor(
    private readonly table: Table,
    recipe: Recipe = table.recipe ?? {},
  ) {
    this.recipe = endlessRecipe(table, recipe);
    const motif = findMotif(table, this.recipe.size[1], (columns, wraps) =>
      this.solve(columns, -1, { wrap: [wraps, false, wraps], budget: MOTIF_BUDGET }),
    );
    this.passes =
      'status' in motif
        ? motif
        : new Passes(motif, (block, pass) => {
            this.stats.blocks++;
            this.solveAfresh(block, pass);
          });
    this.hash = tableHash(table);
  }

  /** The columns from `[x, z]` on, so many to the east and south. By default as many as the recipe's size. */
  window([x, z]: [number, number], [width, depth] = [this.recipe.size[0], this.recipe.size[2]]): WindowResult {
    const { passes, table } = this;
    const origin: Vec3 = [x, 0, z];
    const size: Vec3 = [width, this.recipe.size[1], depth];
    checkSize(size);
    if (!origin.every((at) => Number.isInteger(at) && Math.abs(at) <= FARTHEST))
      throw new InputError(`The origin must be two whole numbers within ${FARTHEST} of 0, not ${x}, ${z}.`);
    if ('status' in passes) return passes;
    const whole = emptyPatch(origin, size);
    for (let west = 0; west < width; west += BAND)
      for (let north = 0; north < depth; north += PITCH)
        copyOverlap(
          passes.read(
            [x + west, 0, z + north],
            [Math.min(BAND, width - west), size[1], Math.min(PITCH, depth - north)],
          ),
          whole,
        );
    const recipe = { ...this.recipe, size };
    return {
      status: 'solved',
      world: { ...worldOf(table, recipe, this.hash, paletteOf(table, recipe, origin), whole.tiles), origin },
    };
  }

  /** `purpose` tells apart the solves of one place. */
  private solve({ origin, size }: Columns, purpose: number, changes: Partial<Problem>): SolveResult {
    const budget = LEAST_BUDGET + BUDGET_PER_CELL * cellCount(size);
    const problem = problemOf(this.table, { ...this.recipe, size }, { budget }, origin);
    const { top, bottom } = problem.boundary ?? {};
    const seed = hashPlace(this.recipe.seed, origin[0], purpose, origin[2]);
    return new Solver({ ...problem, seed, boundary: { top, bottom }, isPart: true, ...changes }).result();
  }

  /**
   * Gives a block new tiles within its rim. If that fails, its quarters are solved one after another, and so on down:
   * small blocks close more easily, as in model synthesis. The smallest keep their tiles, which are known to fit.
   */
  private solveAfresh(block: Patch, purpose: number): void {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const result = this.solve(block, mix(purpose, attempt), { held: rimOf(block) });
      if (result.status !== 'solved') continue;
      block.tiles.set(result.cells);
      return;
    }
    if (Math.max(block.size[0], block.size[2]) <= SMALLEST_SIDE) {
      this.stats.fallbacks++;
      return;
    }
    for (const { origin, size } of quartersOf(block, gridOf(this.table).period)) {
      const quarter = emptyPatch(origin, size);
      copyOverlap(block, quarter);
      this.solveAfresh(quarter, mix(purpose, ATTEMPTS));
      copyOverlap(quarter, block);
    }
  }
}
