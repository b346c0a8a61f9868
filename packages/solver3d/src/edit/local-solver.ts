import { cellIndex } from '../grid/places.ts';
import { cellNamed } from '../model/names.ts';
import type { Pin, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import { type CellMark, type Failure, Solver, type Status } from '../solver/index.ts';
import { placePins, tilesPinned } from '../table/pins.ts';
import { problemOf, type RunOptions } from '../table/problem-of.ts';
import { columnsAround, FARTHEST_REACH } from './reach.ts';
import { Steering } from './steering.ts';

/** Edits are made while someone waits, and have several attempts, so each gives up much sooner than a first run. */
const BUDGET_PER_CELL = 40;
const LEAST_BUDGET = 20_000;

/** One try at solving part of a world again. */
export interface Attempt {
  /** The only cells that may change, in a world that breaks no rule. */
  cells: number[];
  seed: number;
  /** Makes the cells afresh, in the recipe's order. Otherwise they keep their tiles where they can. */
  isAfresh?: boolean;
  /** Fails if it leaves all as it was. */
  mustChange?: boolean;
  /** Cells that may not change even to mend the world. */
  locked?: Set<number>;
  /** What is to be painted. It replaces the recipe's pins in its cells. */
  paint?: Pin[];
  /** By cell, the only tiles that may stand there. In a painted cell they stand in for the paint, which is only wished for. */
  only?: Map<number, number[]>;
}

/** The tiles of some cells, and the recipe and the marks that go with them. */
export interface Contents {
  cells: { cell: number; tile: number }[];
  recipe: SettledRecipe;
  marks: CellMark[];
}

/** A finished grid, of which parts can be solved again at a cost that does not depend on the rest. */
export class LocalSolver {
  solver!: Solver;
  /** How the last attempt that failed did so. */
  failure: Failure['status'] = 'impossible';
  /** Whether it ran out of time. */
  isOverdue = false;
  /** The cells that the last attempts could change. */
  reached = new Set<number>();
  private readonly steering: Steering;
  private weights!: number[];
  /** Cells that break a rule, as after a change to the kit. The first attempt that succeeds mends them too. */
  private misfits: number[] = [];

  /** The recipe, tiles and marks are those before any attempt, and only `keep` and `restore` change them. */
  constructor(
    readonly table: Table,
    public recipe: SettledRecipe,
    readonly tiles: Int32Array,
    public marks: CellMark[],
    private readonly options: RunOptions = {},
  ) {
    this.steering = new Steering(tiles);
    this.open();
  }

  /** The same grid under another recipe. */
  under(recipe: SettledRecipe): LocalSolver {
    return new LocalSolver(this.table, recipe, this.tiles, this.marks, this.options);
  }

  cellOf({ at }: Pin): number {
    return cellIndex(this.recipe.size, ...at);
  }

  /** The first attempt that succeeds. Its outcome then stands in the solver, to be kept. */
  tryEach(attempts: Iterable<Attempt>): Attempt | undefined {
    const { solver } = this;
    this.reached = new Set();
    [this.failure, this.isOverdue] = ['impossible', false];
    // No grid at all can keep this recipe.
    if (solver.status !== 'solved') return undefined;
    solver.checkpoint();
    for (const attempt of attempts) {
      let isMade = false;
      try {
        isMade = this.solve(attempt) && !(attempt.mustChange && solver.changed().length === 0);
        if (isMade) {
          this.misfits = [];
          return attempt;
        }
        this.failure = (solver.status as Status) === 'gave-up' ? 'gave-up' : 'impossible';
        this.isOverdue = solver.isOverdue;
        if (this.isOverdue) break;
      } finally {
        // A constraint of the caller's may throw.
        if (!isMade) solver.undo();
      }
    }
    return undefined;
  }

  /** Makes what stands in the solver final. */
  keep({ cells, recipe, marks }: Contents): void {
    const [before, after] = [this.recipe, recipe].map(({ pins }) => new Set(pins));
    const comeOrGone = [...before, ...after].filter((pin) => before.has(pin) !== after.has(pin));
    for (const { cell, tile } of cells) this.tiles[cell] = tile;
    [this.recipe, this.marks] = [recipe, marks];
    if (comeOrGone.some((pin) => this.isRare(pin))) this.open();
  }

  /** Puts back what once stood in the grid. */
  restore(contents: Contents): void {
    this.keep(contents);
    const only = new Map(contents.cells.map(({ cell, tile }) => [cell, [tile]]));
    // A grid that breaks a rule cannot be solved for, only opened again.
    if (this.misfits.length > 0 || !this.tryEach([{ cells: [...only.keys()], seed: 0, only }])) this.open();
  }

  /** Whether a pin may bring a module of weight 0, which constraints bar unless they know of the pin. */
  private isRare(pin: Pin): boolean {
    return tilesPinned(this.table, pin).some((tile) => this.table.rules.weights[tile] === 0);
  }

  private open(): void {
    const { table, recipe, tiles, options } = this;
    const problem = problemOf(table, { ...recipe, pins: recipe.pins?.filter((pin) => this.isRare(pin)) }, options);
    this.weights = problem.weights ?? table.rules.weights;
    this.solver = new Solver({
      ...problem,
      base: tiles,
      constraints: [...(problem.constraints ?? []), this.steering.constraint],
      // Pins come and go with edits, so they are laid on each attempt and not on the problem.
      pins: undefined,
      extras: undefined,
      groundFirst: false,
      start: undefined,
      randomness: 0,
    });
    const unmet = (recipe.pins ?? []).filter(
      (pin) => !tilesPinned(table, pin).includes(tiles[cellNamed(recipe.size, pin.at)]),
    );
    this.misfits = [...this.solver.misfits, ...unmet.map((pin) => this.cellOf(pin))];
  }

  private solve({ seed, isAfresh, locked, paint = [], only = new Map(), ...attempt }: Attempt): boolean {
    const { solver, table, recipe, weights, tiles, misfits } = this;
    if (misfits.some((cell) => locked?.has(cell))) return false;
    const mending = columnsAround(solver.lattice, misfits, FARTHEST_REACH).filter((cell) => !locked?.has(cell));
    const cells = [...attempt.cells, ...mending];
    for (const cell of cells) this.reached.add(cell);
    const [open, painted] = [new Set(cells), new Set(paint.map((pin) => this.cellOf(pin)))];
    const standing = (recipe.pins ?? []).filter((pin) => open.has(this.cellOf(pin)) && !painted.has(this.cellOf(pin)));
    const { pins = new Map(), extras = new Map() } = placePins(
      table,
      { ...recipe, pins: [...standing, ...paint] },
      weights,
    );
    // A tile of weight 0 may stay where it stands, and go where it is asked for.
    for (const cell of cells) {
      const rare = [tiles[cell], ...(only.get(cell) ?? [])].filter((tile) => weights[tile] === 0);
      if (rare.length > 0) extras.set(cell, [...(extras.get(cell) ?? []), ...rare]);
    }
    const isWish = (cell: number): boolean => painted.has(cell) && only.has(cell);
    this.steering.afresh = new Set(isAfresh ? attempt.cells : []);
    this.steering.wishes = new Map([...pins].filter(([cell]) => isWish(cell)));
    const budget = this.options.budget ?? LEAST_BUDGET + BUDGET_PER_CELL * cells.length;
    solver.marks = this.marks;
    solver.reopen(cells, { seed, budget, extras, order: isAfresh ? recipe.order : 'scanline' });
    const demands = [...[...pins].filter(([cell]) => !isWish(cell)), ...only];
    return demands.every(([cell, some]) => solver.restrict(cell, some)) && solver.finish() === 'solved';
  }
}
