import type { Recipe, Table } from '#model';
import { Run } from '#solver3d';
import { nextTask } from '../nextTask.ts';
import type { Changes, Layout } from '../world/stream.ts';

const STEPS_AT_A_TIME = 128;
const SLICE_MILLISECONDS = 12;

/** How a run ended, as `generate` reports it. */
export type Outcome = ReturnType<Run['result']>;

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

/** The worker's side of a generation: one run at a time, on a table that stays compiled between them. */
export class Session {
  private table!: Table;
  private run!: Run;
  private isRunning = false;
  private isUnleashed = false;
  private isWorkingAhead = false;
  private milliseconds = 0;

  /** Begins a run, on the last table unless a new one is given. Unleashed, it does not wait for `advance`. */
  start(recipe: Recipe | undefined, isUnleashed: boolean, table = this.table): Layout {
    const began = performance.now();
    this.table = table;
    this.run = new Run(table, recipe);
    this.isRunning = true;
    this.milliseconds = performance.now() - began;
    this.setUnleashed(isUnleashed);
    const { size, seed, palette } = this.run;
    return { size, seed, palette };
  }

  /**
   * Takes these steps, or as many as fit in a moment, and reports. After `Infinity` it goes on solving until the
   * next call, so a busy page gets fewer and larger frames and never slows the solver.
   */
  advance(steps: number, wantsFrame: boolean): Report {
    this.work(steps);
    this.setUnleashed(steps === Infinity);
    const outcome = this.isRunning ? undefined : this.run.result();
    return {
      progress: { fraction: this.run.progress, milliseconds: this.milliseconds },
      frame: wantsFrame ? this.run.frame() : undefined,
      outcome,
      cells: outcome?.world && new Uint32Array(outcome.world.cells.splice(0)),
    };
  }

  stop(): void {
    this.isUnleashed = false;
  }

  private setUnleashed(isUnleashed: boolean): void {
    this.isUnleashed = isUnleashed;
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
    while (this.isUnleashed && this.isRunning) {
      await nextTask();
      if (this.isUnleashed) this.work(Infinity);
    }
    this.isWorkingAhead = false;
  }
}
