import type { Vec3 } from '../model/faces.ts';
import { readRecipe } from '../model/read-recipe.ts';
import { refuse } from '../model/readers.ts';
import type { Recipe, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { PaletteEntry } from '../model/world.ts';
import { Search, type Status } from '../search/search.ts';
import { conclude, type GenerateResult } from './conclude.ts';
import { type Palette, paletteOf } from './palette.ts';
import { defaultSize, problemOf, type RunOptions } from './problem-of.ts';
import { pruneSmallerRegions } from './prune.ts';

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
  private readonly recipe: SettledRecipe;
  private readonly search: Search;
  private readonly shown: Palette;
  /** By cell, what the last frame knew: a tile, or minus the number of candidates. */
  private framed?: Int16Array;

  constructor(
    private readonly table: Table,
    recipe: Recipe = table.recipe ?? {},
    private readonly options?: RunOptions,
  ) {
    if (table.version !== 1) refuse('table.version', '1', table.version);
    const clean = readRecipe(recipe);
    this.size = clean.size ?? defaultSize(table);
    this.seed = clean.seed ?? 0;
    this.recipe = { ...clean, size: this.size, seed: this.seed };
    this.search = new Search(problemOf(table, this.recipe, options));
    this.shown = paletteOf(table, this.recipe);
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
    const { domains, decided } = this.search.wave;
    const cells = this.cellsToShow();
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
    const { table, options } = this;
    return conclude(table, this.recipe, (recipe) => problemOf(table, recipe, options), this.search, this.shown);
  }

  /** The wave's cells, or at the end the pruned ones in the same form. */
  private cellsToShow(): Int32Array {
    const { search, recipe, table } = this;
    const { cells, lattice } = search.wave;
    if (search.status !== 'solved' || !recipe.pruneSmallerRegions) return cells;
    const tiles = cells.map((value) => ~value);
    pruneSmallerRegions(table, lattice, tiles, recipe.pins);
    return tiles.map((tile) => ~tile);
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
