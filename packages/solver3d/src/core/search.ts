import { cellCount } from '../model/grid.ts';
import { Random } from '../model/random.ts';
import { Agenda } from '../orders/agenda.ts';
import { Budget } from './budget.ts';
import { compile } from './compile.ts';
import { firstWave, settleStart } from './first-wave.ts';
import { Overseer } from './overseer.ts';
import type { Problem } from './problem.ts';
import { boxesAround, FIRST_REACH, Heat, reopen } from './repair.ts';
import { Tuner } from './tuner.ts';
import type { Wave } from './wave.ts';

/** Where a run stands. `impossible` is proved; `gave-up` means that the budget ran out. */
export type Status = 'running' | 'solved' | 'impossible' | 'gave-up';

/** How many choices may be taken back without getting any further, before a repair is the better bet. */
const PATIENCE = 8;
/** Faults are mended by wishes, which leave many tiles in a cell and must propagate all the same. */
const WISHING_CUT = 48;
/** With more open choices than this, the older ones could never be reached by backtracking anyway. */
const MOST_CHOICES = 4096;

/** Decides cells one by one. A conflict is met by taking back a few choices or, failing that, by reopening a box. */
export class Search {
  status: Status = 'running';
  /** The cell chosen last. */
  last = -1;
  readonly wave: Wave;
  readonly heat: Heat;
  /** While mending: how often each tile and face, as `6 * tile + face`, has looked into a cell where nothing fitted. */
  readonly deadEnds = new Map<number, number>();
  private readonly random: Random;
  private readonly tuner: Tuner;
  private readonly budget: Budget;
  readonly agenda: Agenda;
  private readonly overseer?: Overseer;
  /** The trail's mark before each choice that can still be taken back. */
  private readonly choices = new Int32Array(MOST_CHOICES);
  private depth = 0;
  private deepestConflict = 0;
  private backtracks = 0;
  private leastCut = 0;
  private patience = PATIENCE;
  /** While no choice has been made final, running out of choices proves that there is no solution. */
  private isExhaustive = true;

  constructor(private readonly problem: Problem) {
    const { size, seed = 0, constraints = [], budget } = problem;
    this.wave = firstWave(problem);
    this.heat = new Heat(size);
    this.random = new Random(seed);
    this.tuner = new Tuner(problem.order !== 'scanline');
    this.budget = new Budget(budget);
    let isPossible = settleStart(this.wave, problem);
    this.overseer =
      isPossible && constraints.length > 0 ? new Overseer(this.wave, this.random, constraints) : undefined;
    isPossible &&= this.settle(0);
    if (!isPossible) this.status = 'impossible';
    this.wave.begin();
    this.wave.cut = this.tuner.cut();
    this.agenda = new Agenda(this.wave, this.random, problem, this.tuner.side);
  }

  /** Takes up to this many steps, each a choice with all that follows from it. */
  advance(steps: number): Status {
    const { wave, agenda, overseer, random } = this;
    while (steps > 0 && this.status === 'running') {
      const wish = overseer?.wish();
      const cell = wish ? wish[0] : agenda.next();
      if (cell < 0) {
        this.leaveBox();
        continue;
      }
      steps--;
      this.last = cell;
      const domain = wish
        ? wish[1]
        : 1 + (overseer ? overseer.draw(cell) : wave.odds.draw(wave.cells[cell], random.bits()));
      if (this.depth === MOST_CHOICES) this.commit();
      const { mark } = wave;
      this.choices[this.depth++] = mark;
      wave.set(cell, domain);
      if (this.settle(mark)) agenda.notice(mark, wave.mark);
      else this.backtrack();
    }
    return this.status;
  }

  /** Goes on from a full grid that has been written into the wave, by repairing these cells of it. */
  adopt(misfits: number[]): void {
    this.overseer?.noticeAll();
    this.repair(misfits, 0);
  }

  private settle(from: number): boolean {
    return this.overseer ? this.overseer.settle(from) : this.wave.propagate();
  }

  private undo(mark: number): void {
    const end = this.wave.mark;
    this.wave.undo(mark);
    this.tuner.noteUndo(end - mark);
    this.agenda.notice(mark, end);
    this.overseer?.notice(mark, end);
  }

  private commit(): void {
    const { wave, tuner, problem } = this;
    this.isExhaustive &&= this.depth === 0;
    this.depth = this.deepestConflict = 0;
    wave.commit();
    tuner.observe(wave.work, wave.decided);
    if (!this.agenda.isMending) wave.cut = tuner.cut();
    if (wave.domains.isCrowded) wave.moveTo(compile(problem.rules, problem.weights));
  }

  private leaveBox(): void {
    const hasMore = this.agenda.moveOn(this.tuner.side);
    this.patience = PATIENCE;
    this.commit();
    if (hasMore) return;
    const fault = this.overseer?.review();
    if (!fault) {
      this.status = 'solved';
      return;
    }
    this.budget.noteFaults(fault.left);
    this.heat.cool();
    this.leastCut = WISHING_CUT;
    this.repair([fault.cell], fault.reach);
  }

  private backtrack(): void {
    const { wave, agenda } = this;
    if (agenda.isMending) this.noteDeadEnd();
    if (this.depth > this.deepestConflict) {
      this.deepestConflict = this.depth;
      this.backtracks = 0;
    }
    while (this.depth > 0) {
      const mark = this.choices[--this.depth];
      const cell = wave.changedCell(mark);
      const failed = wave.changedDomain(mark);
      this.undo(mark);
      agenda.rewind(this.overseer ? -1 : cell);
      if (++this.backtracks > this.patience) {
        this.repair([wave.conflict]);
        return;
      }
      wave.set(cell, wave.domains.subtract(wave.cells[cell], failed));
      if (this.settle(mark)) {
        agenda.notice(mark, wave.mark);
        return;
      }
      if (this.depth === 0) this.undo(mark);
    }
    if (this.isExhaustive) this.status = 'impossible';
    else this.repair([wave.conflict]);
  }

  private noteDeadEnd(): void {
    const { wave, deadEnds } = this;
    for (let face = 0; face < 6; face++) {
      const other = wave.lattice.neighbour(wave.conflict, face);
      if (other < 0 || wave.cells[other] > 0) continue;
      const key = 6 * ~wave.cells[other] + (face ^ 1);
      deadEnds.set(key, (deadEnds.get(key) ?? 0) + 1);
    }
  }

  /** Reopens boxes round these cells, ever larger ones until their rims leave something for every cell. */
  private repair(centres: number[], reach = FIRST_REACH): void {
    const { wave, tuner, overseer, agenda } = this;
    this.commit();
    for (wave.conflict = centres[0] ?? 0; this.budget.allows(wave.work, wave.decided); centres.push(wave.conflict)) {
      const heat = this.heat.raise(wave.conflict);
      const cells = overseer ? centres.flatMap((cell) => overseer.withTwins(cell)) : centres;
      const [inner, outer] = boxesAround(wave, cells, reach, heat, agenda.hasFront && !this.problem.base);
      const reopened = inner.reduce((sum, box) => sum + cellCount(box.size), 0);
      wave.work += reopened;
      wave.cut = Math.max(tuner.noteRepair(reopened, heat), this.leastCut);
      // With the whole grid open again the search can be complete, if it is ever more patient.
      this.isExhaustive = inner.some((box) => cellCount(box.size) === wave.cells.length);
      if (reopen(wave, inner, outer) && this.settle(0)) {
        this.patience = PATIENCE << (this.isExhaustive ? Math.min(heat, 12) : 0);
        agenda.notice(0, wave.mark);
        agenda.mend(inner, this.isExhaustive);
        wave.commit();
        overseer?.reopened(inner);
        return;
      }
      this.undo(0);
      if (this.isExhaustive) break;
    }
    this.status = this.budget.isSpent ? 'gave-up' : 'impossible';
  }
}
