import type { Vec3 } from '../grid/places.ts';
import type { Plan } from '../grid/plan.ts';
import { refuse } from '../model/readers.ts';
import type { Recipe, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { PaletteEntry } from '../model/world.ts';
import { Solver, type Status } from '../solver/index.ts';
import { openValues } from './blends.ts';
import { conclude, type GenerateResult } from './conclude.ts';
import { type Palette, paletteOf } from './palette.ts';
import { problemOf, type RunOptions } from './problem-of.ts';
import { readRecipe } from './read-recipe.ts';
import { settle } from './settle.ts';

/** Below every count of candidates. */
const NOT_FRAMED = -(2 ** 31);

/** The cells that have changed since the frame before. The first frame lists every cell. */
export interface Frame {
  cells: Uint32Array;
  /** For a decided cell, an index into the run's palette; for an open one, a negative number: see `candidatesOf`. */
  values: Int32Array;
  /** The cell chosen last, or -1. */
  last: number;
  /** How many cells are decided in all. */
  decided: number;
}

/**
 * One generation, taken at the caller's pace. However it is paced, it ends in the world that `generate` gives.
 *
 * @example
 * const run = new Run(table, { size: [16, 6, 16], seed: 7 });
 * while (run.advance(100) === 'running') draw(run.frame());
 */
export class Run {
  readonly size: Vec3;
  readonly seed: number;
  /** The quads that the world stands on, if the recipe asks for any. */
  readonly plan?: Plan;
  /** Every prototype in each of its turns. */
  readonly palette: PaletteEntry[];
  private readonly table: Table;
  private readonly recipe: SettledRecipe;
  private readonly solver: Solver;
  private readonly shown: Palette;
  /** By cell, what the last frame knew: a tile, or minus the number of candidates. */
  private framed?: Int32Array;

  constructor(
    table: Table,
    recipe: Recipe = table.recipe ?? {},
    private readonly options?: RunOptions,
  ) {
    if (table.version !== 1) refuse('table.version', '1', table.version);
    ({ table: this.table, recipe: this.recipe } = settle(table, readRecipe(recipe)));
    ({ size: this.size, seed: this.seed } = this.recipe);
    this.plan = this.table.planGrid?.plan;
    this.solver = new Solver(problemOf(this.table, this.recipe, options));
    this.shown = paletteOf(this.table, this.recipe);
    this.palette = this.shown.entries;
  }

  /** From 0 to 1. */
  get progress(): number {
    return this.solver.decided / this.solver.lattice.cellCount;
  }

  /** Takes up to this many steps. A step decides one cell and all that follows from it, or reopens cells to repair. */
  advance(steps: number): Status {
    return this.solver.advance(steps);
  }

  frame(): Frame {
    const { solver, shown } = this;
    this.framed ??= new Int32Array(solver.lattice.cellCount).fill(NOT_FRAMED);
    const { framed } = this;
    const openValue = openValues(this.table, solver);
    const cells: number[] = [];
    const values: number[] = [];
    for (const cell of solver.touched()) {
      const tile = solver.tile(cell);
      const state = tile >= 0 ? tile : openValue(cell);
      if (state === framed[cell]) continue;
      framed[cell] = state;
      cells.push(cell);
      values.push(state < 0 ? state : shown.indexOf(state, cell));
    }
    return {
      cells: new Uint32Array(cells),
      values: new Int32Array(values),
      last: solver.last,
      decided: solver.decided,
    };
  }

  /** Runs to the end, if it isn't there yet. */
  result(): GenerateResult {
    const { table, options } = this;
    return conclude(table, this.recipe, (recipe) => problemOf(table, recipe, options), this.solver, this.shown);
  }
}

/**
 * Makes a world. A recipe takes the place of the table's own, so spread that one to build on it.
 *
 * @example
 * const { status, world } = generate(table, { ...table.recipe, seed: 7 });
 */
export const generate = (table: Table, recipe?: Recipe, options?: RunOptions): GenerateResult =>
  new Run(table, recipe, options).result();
