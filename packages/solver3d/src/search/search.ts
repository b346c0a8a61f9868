import { cellCount, cellPlace } from '../grid/places.ts';
import { compile } from '../kernel/compile.ts';
import type { Wave } from '../kernel/wave.ts';
import type { Random } from '../model/random.ts';
import { Agenda, endOf, overlap } from './agenda.ts';
import { budgetOf } from './budget.ts';
import type { Overseer } from './overseer.ts';
import { looksFar, type Problem } from './problem.ts';
import { boxesAround, FIRST_REACH, reopen } from './repair.ts';
import { State } from './state.ts';
import { noTroubles, noteDeadEnd, noteRepair, type Troubles } from './troubles.ts';
import { LEAST_GROWTH, type Tuner, tunerOf } from './tuner.ts';

/** Where a run stands. `impossible` is proved; `gave-up` means that the budget ran out. */
export type Status = 'running' | 'solved' | 'impossible' | 'gave-up';

/** How many choices may be taken back without getting any further, before a repair is the better bet. */
const PATIENCE = 16;
/** Each box within a box eats further into finished work, and so is worth more to avoid. */
const PATIENCE_PER_NESTING = 2;
/** Taking back a choice counts once more for so many changes that followed from it. */
const CHANGES_PER_CHOICE = 16;
/** How many rows ahead of the sweep changes propagate. Long straight pieces would else run on to the far side. */
const FORESIGHT = 3;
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
  readonly troubles: Troubles = noTroubles();
  private readonly random: Random;
  private readonly tuner: Tuner;
  private readonly mayGoOn: ReturnType<typeof budgetOf>;
  readonly agenda: Agenda;
  readonly overseer?: Overseer;
  /** The trail's mark before each choice that can still be taken back. */
  private readonly choices = new Int32Array(MOST_CHOICES);
  private depth = 0;
  private deepestConflict = 0;
  private backtracks = 0;
  private leastCut = 0;
  private patience = PATIENCE;
  /** The rows before this one have no change waiting to propagate. */
  private awake: number;
  /** While no choice has been made final, running out of choices proves that there is no solution. */
  private isExhaustive = true;

  constructor(
    private readonly problem: Problem,
    private readonly state = new State(problem),
  ) {
    const { size, budget, first } = problem;
    this.wave = state.wave;
    this.random = state.random;
    this.overseer = state.overseer;
    this.tuner = tunerOf(problem.order !== 'scanline');
    this.mayGoOn = budgetOf(budget);
    if (!state.isPossible) this.status = 'impossible';
    this.wave.cut = this.tuner.cut(0);
    this.agenda = new Agenda(this.wave, this.random, problem);
    this.wave.horizon = this.awake = looksFar(problem) ? size[2] : this.agenda.front + FORESIGHT;
    if (first !== undefined) this.agenda.mend([{ at: cellPlace(size, first), size: [1, 1, 1] }], true);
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

  private settle(from: number): boolean {
    return this.state.settle(from);
  }

  private undo(mark: number): void {
    const end = this.wave.mark;
    this.state.undo(mark);
    this.tuner.noteUndo(end - mark);
    this.agenda.notice(mark, end);
  }

  private commit(): void {
    const { wave, tuner, problem } = this;
    this.isExhaustive &&= this.depth === 0;
    this.depth = this.deepestConflict = 0;
    wave.commit();
    tuner.observe(wave.work, wave.decided);
    if (this.agenda.nesting === 0) wave.cut = tuner.cut(0);
    if (wave.domains.isCrowded) wave.moveTo(compile(problem.rules, problem.weights));
  }

  private leaveBox(): void {
    const hasMore = this.agenda.moveOn();
    this.patience = PATIENCE;
    this.commit();
    if (hasMore) this.wake();
    else this.review();
  }

  /** Moves the horizon on with the sweep, and propagates what has waited behind it. */
  private wake(): void {
    const { wave, agenda } = this;
    const rows = agenda.front + FORESIGHT;
    if (rows <= this.awake || agenda.nesting > 0) return;
    wave.horizon = Math.max(wave.horizon, rows);
    const cells = [...wave.waiting];
    wave.waiting.clear();
    for (const cell of cells) if (wave.isNarrowed(cell)) wave.set(cell, wave.cells[cell]);
    if (this.settle(0)) {
      this.awake = rows;
      agenda.notice(0, wave.mark);
    } else {
      for (const cell of cells) wave.waiting.add(cell);
      this.undo(0);
      this.repair([wave.conflict]);
    }
  }

  private review(): void {
    const fault = this.overseer?.review();
    if (!fault) {
      this.status = 'solved';
      return;
    }
    this.troubles.heat.clear();
    this.leastCut = WISHING_CUT;
    this.repair([fault.cell, ...(fault.others ?? [])], fault.reach, fault.left);
  }

  private backtrack(): void {
    const { wave, agenda } = this;
    const { domains } = wave;
    if (agenda.nesting > 0) noteDeadEnd(this.troubles, wave);
    if (this.depth > this.deepestConflict) {
      this.deepestConflict = this.depth;
      this.backtracks = 0;
    }
    while (this.depth > 0) {
      const mark = this.choices[--this.depth];
      const cell = wave.changedCell(mark);
      const failed = wave.changedDomain(mark);
      this.backtracks += 1 + Math.floor((wave.mark - mark) / CHANGES_PER_CHOICE);
      this.undo(mark);
      agenda.rewind(this.overseer ? -1 : cell);
      const isNearProof = this.isExhaustive && this.depth === 0;
      if (this.backtracks > this.patience + PATIENCE_PER_NESTING * agenda.nesting && !isNearProof) {
        this.repair([wave.conflict]);
        return;
      }
      // A tile's lookalikes would fail in turn, unless a constraint tells them apart.
      const left = domains.subtract(wave.cells[cell], (!this.overseer && domains.lookalikes[failed - 1]) || failed);
      if (wave.narrow(cell, left) && this.settle(mark)) {
        agenda.notice(mark, wave.mark);
        return;
      }
      if (this.depth === 0) this.undo(mark);
    }
    if (this.isExhaustive) this.status = 'impossible';
    else this.repair([wave.conflict]);
  }

  /** Reopens boxes round these cells, ever larger ones until their rims leave something for every cell. */
  repair(cells: number[], reach = FIRST_REACH, faults = Infinity): void {
    const { wave, tuner, overseer, agenda } = this;
    this.commit();
    const { nesting } = agenda;
    const atFront = agenda.front < endOf(agenda.area)[2] && !this.problem.base;
    // Away from a front boxes grow slowly, to spare finished work.
    const growth = atFront ? tuner.growth(wave.decided) : LEAST_GROWTH;
    for (let centres = cells, conflict = cells[0] ?? 0; this.mayGoOn(wave.work, wave.decided, faults); ) {
      const heat = noteRepair(this.troubles, wave, conflict);
      const twinned = overseer ? centres.flatMap((cell) => overseer.withTwins(cell)) : centres;
      const boxes = boxesAround(wave, twinned, reach + heat + Math.floor(heat * heat * growth), atFront).map((box) =>
        overlap(agenda.area, box),
      );
      const reopened = boxes.reduce((sum, box) => sum + cellCount(box.size), 0);
      wave.work += reopened;
      tuner.noteRepair(reopened, heat, nesting);
      // Boxes within boxes look further ahead; but those at a front are large, and there that soon costs too much.
      const wariness = atFront ? Math.min(heat + nesting, 2) + (nesting >> 4) : heat + Math.min(nesting, 3);
      wave.cut = Math.max(tuner.cut(wariness), this.leastCut);
      // With the whole grid open again the search can be complete, if it is ever more patient.
      this.isExhaustive = boxes.some((box) => cellCount(box.size) === cellCount(agenda.area.size));
      if (this.isExhaustive) wave.horizon = wave.lattice.size[2];
      if (reopen(wave, boxes) && this.settle(0)) {
        this.patience = PATIENCE << (this.isExhaustive ? Math.min(heat, 12) : 0);
        agenda.notice(0, wave.mark);
        agenda.mend(boxes, this.isExhaustive);
        wave.commit();
        overseer?.reopened(boxes);
        return;
      }
      this.undo(0);
      if (this.isExhaustive) {
        this.status = 'impossible';
        return;
      }
      conflict = wave.conflict;
      centres = [...cells, conflict];
    }
    this.status = 'gave-up';
  }
}
