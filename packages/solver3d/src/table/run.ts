import { Search, type Status } from '../core/search.ts';
import { type Failure, finish } from '../core/solve.ts';
import type { Vec3 } from '../model/faces.ts';
import type { Recipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { PaletteEntry, World } from '../model/world.ts';
import { Palette } from './palette.ts';
import { problemOf } from './problem-of.ts';
import { readRecipe } from './read-recipe.ts';
import { tableHash } from './table-hash.ts';

/** A world, or why there is none. */
export type GenerateResult = { status: 'solved'; world: World } | (Failure & { world?: undefined });

/** The cells that have changed since the frame before. The first frame lists every cell. */
export interface Frame {
  cells: Uint32Array;
  /** For a decided cell, an index into the run's palette; for an open one, minus its number of candidates. */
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
  /** Every prototype in each of its turns. */
  readonly palette: PaletteEntry[];
  private readonly recipe: Recipe;
  private readonly search: Search;
  private readonly shown: Palette;
  /** By cell, what the last frame knew: a tile, or minus the number of candidates. */
  private framed?: Int16Array;

  constructor(
    private readonly table: Table,
    recipe: Recipe = table.recipe ?? {},
  ) {
    const clean = readRecipe(recipe);
    const problem = problemOf(table, clean);
    this.size = problem.size;
    this.seed = problem.seed;
    this.recipe = { ...clean, size: this.size, seed: this.seed };
    this.search = new Search(problem);
    this.shown = new Palette(table, this.size, this.seed, clean.pins);
    this.palette = this.shown.entries;
  }

  /** From 0 to 1. */
  get progress(): number {
    const { decided, cells } = this.search.wave;
    return decided / cells.length;
  }

  /** Takes up to this many steps. A step decides one cell and all that follows from it, or reopens cells to repair. */
  advance(steps: number): Status {
    return this.search.advance(steps);
  }

  frame(): Frame {
    const { cells, domains, decided } = this.search.wave;
    this.framed ??= new Int16Array(cells.length).fill(-(2 ** 15));
    const { framed } = this;
    const changed: number[] = [];
    for (let cell = 0; cell < cells.length; cell++) {
      const state = cells[cell] < 0 ? ~cells[cell] : -Math.max(1, domains.count(cells[cell]));
      if (state === framed[cell]) continue;
      framed[cell] = state;
      changed.push(cell);
    }
    const values = new Int32Array(changed.length);
    for (let index = 0; index < changed.length; index++) {
      const state = framed[changed[index]];
      values[index] = state < 0 ? state : this.shown.indexOf(state, changed[index]);
    }
    return { cells: new Uint32Array(changed), values, last: this.search.last, decided };
  }

  /** Runs to the end, if it isn't there yet. */
  result(): GenerateResult {
    const result = finish(this.search);
    if (result.status !== 'solved') return result;
    const { size, seed, recipe, table } = this;
    const head = { format: 'mortise-world', version: 1, size, seed, tableHash: tableHash(table), recipe } as const;
    return { status: 'solved', world: { ...head, ...this.shown.show(result.cells) } };
  }
}

/**
 * Makes a world. A recipe takes the place of the table's own, so spread that one to build on it.
 *
 * @example
 * const { status, world } = generate(table, { ...table.recipe, seed: 7 });
 */
export const generate = (table: Table, recipe?: Recipe): GenerateResult => new Run(table, recipe).result();
