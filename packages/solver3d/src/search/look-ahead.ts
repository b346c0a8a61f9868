import { CUTS, FIRST_CUT, LOSSES, MOST_RAISES, SETTLING, STRETCH } from './policy.ts';

/**
 * Chooses the cut, from counted work alone. Looking ahead costs work, and so do the conflicts that it prevents; the
 * cheapest balance differs from one set of rules to the next.
 */
export class LookAhead {
  private level = CUTS.indexOf(FIRST_CUT);
  /** Since the last tuning, the decided cells that were undone or reopened. */
  private lost = 0;
  private lastWork = 0;
  private nextTuning = STRETCH;

  /** `settles` where the cut sways the look of the world. */
  constructor(private readonly settles: boolean) {}

  /** The cut after so many repairs that have yet to be made good. */
  cut(repairs: number): number {
    return CUTS[Math.min(this.level + Math.min(repairs, MOST_RAISES), CUTS.length - 1)];
  }

  noteLoss(cells: number): void {
    this.lost += cells;
  }

  /** Takes the totals so far. */
  observe(work: number, decided: number): void {
    if (decided < this.nextTuning) return;
    // Ever longer looks keep a chance run of conflicts from moving the cut.
    this.nextTuning = decided + Math.max(STRETCH, decided / 3);
    const losses = this.lost / (work - this.lastWork);
    const mayFall = this.level > 0 && !(this.settles && decided > SETTLING);
    if (losses > LOSSES.high && this.level < CUTS.length - 1) this.level++;
    else if (losses < LOSSES.low && mayFall) this.level--;
    this.lost = 0;
    this.lastWork = work;
  }
}
