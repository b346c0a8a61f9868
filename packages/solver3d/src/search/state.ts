import type { Wave } from '../kernel/wave.ts';
import { Random } from '../model/random.ts';
import { ChangeLog } from './change-log.ts';
import { firstWave, settleStart } from './first-wave.ts';
import { Overseer } from './overseer.ts';
import type { Problem } from './problem.ts';

/** What lasts from one search to the next: the wave, and the constraints at work on it. */
export class State {
  readonly wave: Wave;
  readonly random: Random;
  readonly overseer?: Overseer;
  /** False if the problem's demands conflict before any choice. The way to the conflict is then still on the trail. */
  readonly isPossible: boolean;
  /** Kept only once someone has asked. */
  private log?: ChangeLog;

  constructor(problem: Problem) {
    const { seed = 0, constraints = [] } = problem;
    this.wave = firstWave(problem);
    this.random = new Random(seed);
    this.isPossible = settleStart(this.wave, problem);
    if (this.isPossible && constraints.length > 0) {
      this.overseer = new Overseer(this.wave, this.random, constraints);
      this.isPossible = this.settle(0);
    }
    if (this.isPossible) this.wave.begin();
  }

  /** Follows up the changes from this mark on. False at a conflict, which calls for `undo`. */
  settle(from: number): boolean {
    const isSettled = this.overseer ? this.overseer.settle(from) : this.wave.propagate();
    this.log?.notice(from, this.wave.mark);
    return isSettled;
  }

  undo(mark: number): void {
    const end = this.wave.mark;
    this.wave.undo(mark);
    this.overseer?.notice(mark, end);
    this.log?.notice(mark, end);
  }

  /** Decides a cell for good, past the trail and without propagating. */
  fix(cell: number, tile: number): void {
    this.wave.fix(cell, tile);
    this.overseer?.note(cell);
    this.log?.note(cell);
  }

  /** The cells whose domains have changed since the last call. The first call lists every cell. */
  touched(): number[] {
    this.log ??= new ChangeLog(this.wave);
    return this.log.take();
  }
}
