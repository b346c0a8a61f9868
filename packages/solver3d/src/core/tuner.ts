const K = (globalThis as any).K ?? {};
/** The cuts to choose from. Past the last, everything propagates. */
const CUTS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128];
const FIRST_LEVEL = K.l0 ?? 4;
/** How many cells are decided between two looks at the cost. */
const WINDOW = K.win ?? 512;
/** Wasted work counts extra: besides its time, it bends the mix of tiles toward the easy ones. */
const WASTE_COST = K.wc ?? 1;
/** How much of a level's remembered cost is left after a window spent elsewhere, so that it is tried again one day. */
const FADE = K.fade ?? 0.995;

/**
 * Finds how hard to look ahead, and how large a block may be, from counted work alone.
 * Looking ahead costs work and so do the conflicts that it prevents; the cheapest balance differs by rule set.
 */
export class Tuner {
  /** Work that was undone or reopened. */
  waste = 0;
  reopened = 0;
  /** The side of a block. */
  side: number = K.b ?? 8;
  private level = FIRST_LEVEL;
  /** By level, the cost of a cell; 0 until tried. */
  private readonly costs = new Float64Array(CUTS.length + 1);
  private lastWork = 0;
  private lastDecided = 0;
  private calmWindows = 0;

  /** The cut for a place that has been repaired `heat` times. */
  cut(heat = 0): number {
    return CUTS[this.level + heat] ?? 2 ** 20;
  }

  /** Takes the totals so far. */
  observe(work: number, decided: number): void {
    const cells = decided - this.lastDecided;
    if (cells < WINDOW) return;
    const { costs, level } = this;
    const wasted = this.waste / (work - this.lastWork);
    const cost = (work - this.lastWork + WASTE_COST * this.waste) / cells;
    for (let other = 0; other < costs.length; other++) costs[other] *= FADE;
    costs[level] = costs[level] === 0 ? cost : costs[level] + (cost - costs[level]) / 4;
    if (level > 0 && costs[level - 1] < costs[level] && (costs[level - 1] > 0 || wasted < (K.dn ?? 0.1))) this.level--;
    else if (level < CUTS.length && costs[level + 1] < costs[level] && wasted > (K.up ?? 0.15)) this.level++;

    this.calmWindows = this.reopened > 0 ? 0 : this.calmWindows + 1;
    if (this.reopened > cells * (K.rs ?? 0.15)) this.side = Math.max(K.bmin ?? 2, this.side - 1);
    else if (this.calmWindows % (K.calm ?? 16) === (K.calm ?? 16) - 1) this.side = Math.min(K.b ?? 8, this.side + 1);

    this.lastWork = work;
    this.lastDecided = decided;
    this.waste = this.reopened = 0;
  }
}
