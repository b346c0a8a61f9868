import { InputError } from '../model/errors.ts';
import type { Vec3 } from '../model/faces.ts';
import { checkSize } from '../model/limits.ts';
import { hashPlace } from '../model/random.ts';
import type { Recipe, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import type { Constraint } from '../search/constraint.ts';
import { holding } from '../search/holding.ts';
import type { Problem } from '../search/problem.ts';
import { Search } from '../search/search.ts';
import { type Failure, finish, type SolveResult } from '../solver/solve.ts';
import { worldOf } from '../table/conclude.ts';
import { paletteOf } from '../table/palette.ts';
import { problemOf } from '../table/problem-of.ts';
import { tableHash } from '../table/table-hash.ts';
import { endlessRecipe } from './endless-recipe.ts';
import { guideBy } from './guide.ts';
import { Passes, PITCH } from './passes.ts';
import { copyOverlap, emptyPatch, type Patch, rimOf } from './patch.ts';

/** The sides tried for the motif. Between them they suit every period up to 12. */
const MOTIF_SIDES = [8, 12, 6, 10, 9, 7, 11, 4, 16];
const BUDGET = 1e6;
/** Guidance doubles the time of a kit with few tiles, so those first try without, but not for long. */
const FEW_TILES = 200;
const QUICK_BUDGET = 50_000;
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
  /** How many blocks have been solved, and how many of them found nothing new and kept what lay below. */
  readonly stats = { blocks: 0, fallbacks: 0 };
  private readonly passes: Passes | Failure;
  private readonly hash: string;

  constructor(
    private readonly table: Table,
    recipe: Recipe = table.recipe ?? {},
  ) {
    this.recipe = endlessRecipe(table, recipe);
    this.passes = this.findPasses();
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
      world: { ...worldOf(recipe, this.hash, paletteOf(table, recipe, origin), whole.tiles), origin },
    };
  }

  private solve(
    { origin, size }: Omit<Patch, 'tiles'>,
    purpose: number,
    changes: Partial<Problem>,
    ...constraints: Constraint[]
  ): SolveResult {
    const problem = problemOf(this.table, { ...this.recipe, size }, { budget: BUDGET, constraints }, origin);
    const { top, bottom } = problem.boundary ?? {};
    const seed = hashPlace(this.recipe.seed, origin[0], purpose, origin[2]);
    return finish(new Search({ ...problem, seed, boundary: { top, bottom }, ...changes }));
  }

  private findPasses(): Passes | Failure {
    const square = (side: number): Omit<Patch, 'tiles'> => ({
      origin: [0, 0, 0],
      size: [side, this.recipe.size[1], side],
    });
    for (const side of MOTIF_SIDES) {
      const result = this.solve(square(side), -side, { wrap: [true, false, true] });
      if (result.status === 'solved')
        return new Passes({ ...square(side), tiles: result.cells }, (block, pass) => this.resolve(block, pass));
    }
    const side = PITCH;
    const height = `${this.recipe.size[1]} cells high`;
    return this.solve(square(side), 0, {}).status === 'impossible'
      ? {
          status: 'impossible',
          at: [0, 0, 0],
          reason: `This kit cannot go on for ever: it cannot even fill ${side}x${side} columns, ${height}.`,
        }
      : {
          status: 'gave-up',
          at: [0, 0, 0],
          reason: `This kit seems unable to go on for ever: no patch of it, ${height}, was found that repeats.`,
        };
  }

  private resolve(block: Patch, pass: number): Uint16Array {
    this.stats.blocks++;
    const within = { hold: holding(rimOf(block)), isPart: true };
    const quick =
      this.table.prototypes.length > FEW_TILES
        ? undefined
        : this.solve(block, pass, { ...within, budget: QUICK_BUDGET });
    const result = quick?.status === 'solved' ? quick : this.solve(block, pass, within, guideBy(block.tiles));
    if (result.status === 'solved') return result.cells;
    this.stats.fallbacks++;
    return block.tiles;
  }
}
