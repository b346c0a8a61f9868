import { CUTS, FIRST_CUT, LOSSES, MOST_RAISES, SETTLING, STRETCH, TUNING_SHARE } from './policy.ts';

/**
 * Chooses the cut, from counted work alone. Looking ahead costs work, and so do the conflicts that it prevents; the
 * cheapest balance differs from one set of rules to the next.
 */
export class LookAhead {
  private level = CUTS.indexOf(FIRST_CUT);
  /** The cells that were undone or reopened since the last tuning. */
  private lost = 0;
  private lastWork = 0;
  private lastDecided = 0;

  /** The cut after so many repairs whose cells have yet to be decided again. */
  cut(repairs: number): number {
    return CUTS[Math.min(this.level + Math.min(repairs, MOST_RAISES), CUTS.length - 1)];
  }

  noteLoss(cells: number): void {
    this.lost += cells;
  }

  /** Takes the totals so far. */
  observe(work: number, decided: number): void {
    const gained = decided - this.lastDecided;
    if (gained < STRETCH || (gained < decided * TUNING_SHARE && this.lost < LOSSES.heavy)) return;
    const losses = this.lost / (work - this.lastWork);
    if (losses > LOSSES.high) this.level = Math.min(this.level + 1, CUTS.length - 1);
    else if (losses < LOSSES.low && decided < SETTLING) this.level = Math.max(this.level - 1, 0);
    this.lost = 0;
    this.lastWork = work;
    this.lastDecided = decided;
  }
}
