/** The work that may be spent without progress. */
const USUAL = 4e6;
/** The work that each cell of progress earns back. */
const PER_CELL = 1000;

/** Says when to give up. It counts work and not time, so that a slow machine ends where a fast one does. */
export class Budget {
  private credit: number;
  private lastWork = 0;
  private mostDecided = 0;
  private fewestFaults = Infinity;

  constructor(private readonly most: number = USUAL) {
    this.credit = most;
  }

  get isSpent(): boolean {
    return this.credit <= 0;
  }

  /** Takes the totals so far. False once the budget is spent. */
  allows(work: number, decided: number): boolean {
    const earned = PER_CELL * Math.max(0, decided - this.mostDecided);
    this.credit = Math.min(this.most, this.credit + earned - (work - this.lastWork));
    this.lastWork = work;
    this.mostDecided = Math.max(this.mostDecided, decided);
    return !this.isSpent;
  }

  /** In a full grid, progress is having fewer faults left to mend than ever before. */
  noteFaults(faults: number): void {
    if (faults >= this.fewestFaults) return;
    this.fewestFaults = faults;
    this.credit = this.most;
  }
}
