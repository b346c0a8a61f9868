import type { ProxyMarked } from 'comlink';
import { didYouMean, InputError, type Recipe, type Table } from '#model';
import { type Constraint, Run } from '#solver3d';
import { nextTask } from '../nextTask.ts';
import type { Changes, Layout } from '../world/stream.ts';

const STEPS_AT_A_TIME = 128;
const SLICE_MILLISECONDS = 12;

/** How a run ended, as `generate` reports it. */
export type Outcome = ReturnType<Run['result']>;

/** Makes a constraint of a game's own, from the table and the settings that the page sent for this run. */
// biome-ignore lint/suspicious/noExplicitAny: each maker says what its own settings are.
export type ConstraintMaker = (table: Table, settings: any) => Constraint;

/** What a page may ask of a run besides its recipe. */
export interface SolverOptions {
  /** In seconds of solving. A run that takes longer gives up. */
  timeLimit?: number;
  /** The constraints to use of those that the worker's `serveSolver` was given, each with its settings as plain data. */
  constraints?: Record<string, unknown>;
}

/** What a run is asked to do. */
export interface Request extends SolverOptions {
  recipe?: Recipe;
  /** Whether it solves on without waiting for `advance`. */
  isFreeRunning: boolean;
}

/** How far a run has come. */
export interface Progress {
  /** From 0 to 1. */
  fraction: number;
  /** Time spent solving, with pauses and waits left out. */
  milliseconds: number;
}

export interface Report {
  progress: Progress;
  frame?: Changes & { last: number };
  outcome?: Outcome;
  /** The cells of the outcome's world, which cross between threads many times faster in a typed array. */
  cells?: Uint32Array;
}

/** The part of a worker that generates. */
export interface HasSession {
  session: Session & ProxyMarked;
}

/** The worker's side of a generation: one run at a time, on a table that stays compiled between them. */
export class Session {
  private table!: Table;
  private run!: Run;
  private isRunning = false;
  private isFreeRunning = false;
  private isWorkingAhead = false;
  private milliseconds = 0;

  constructor(private readonly makers: Record<string, ConstraintMaker>) {}

  /** Begins a run, on the last table unless a new one is given. */
  start({ recipe, isFreeRunning, timeLimit, constraints = {} }: Request, table = this.table): Layout {
    const began = performance.now();
    this.table = table;
    const own = Object.entries(constraints).map(([name, settings]) => this.makerOf(name)(table, settings));
    this.run = new Run(table, recipe, { constraints: own, timeLimit });
    this.isRunning = true;
    this.milliseconds = performance.now() - began;
    this.setFreeRunning(isFreeRunning);
    const { size, seed, palette, plan } = this.run;
    return { size, seed, palette, plan };
  }

  /**
   * Takes these steps, or as many as fit in a moment, and reports. After `Infinity` it goes on solving until the
   * next call, so a busy page gets fewer and larger frames and never slows the solver.
   */
  advance(steps: number, wantsFrame: boolean): Report {
    this.work(steps);
    this.setFreeRunning(steps === Infinity);
    const outcome = this.isRunning ? undefined : this.run.result();
    return {
      progress: { fraction: this.run.progress, milliseconds: this.milliseconds },
      frame: wantsFrame ? this.run.frame() : undefined,
      outcome,
      cells: outcome?.world && new Uint32Array(outcome.world.cells.splice(0)),
    };
  }

  stop(): void {
    this.isFreeRunning = false;
  }

  private makerOf(name: string): ConstraintMaker {
    if (Object.hasOwn(this.makers, name)) return this.makers[name];
    const hint = didYouMean(name, Object.keys(this.makers)) || ' Give it to `serveSolver` in a worker of your own.';
    throw new InputError(`The solver's worker has no constraint "${name}".${hint}`);
  }

  private setFreeRunning(isFreeRunning: boolean): void {
    this.isFreeRunning = isFreeRunning;
    if (this.isWorkingAhead) return;
    // No call is waiting for this work. Thrown from a timer, its failure reaches the page as a crash.
    this.workAhead().catch((error) =>
      setTimeout(() => {
        throw error;
      }),
    );
  }

  private work(steps: number): void {
    const began = performance.now();
    for (let left = steps; left > 0 && this.isRunning; left -= STEPS_AT_A_TIME) {
      this.isRunning = this.run.advance(Math.min(left, STEPS_AT_A_TIME)) === 'running';
      if (performance.now() - began > SLICE_MILLISECONDS) break;
    }
    this.milliseconds += performance.now() - began;
  }

  private async workAhead(): Promise<void> {
    this.isWorkingAhead = true;
    while (this.isFreeRunning && this.isRunning) {
      await nextTask();
      if (this.isFreeRunning) this.work(Infinity);
    }
    this.isWorkingAhead = false;
  }
}
