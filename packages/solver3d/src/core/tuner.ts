/** The cuts to choose from. Past the last, everything propagates. */
const CUTS = [1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64, 96];
const FIRST_LEVEL = 4;
/** Rules whose conflicts outlast two repairs set traps that spring much later, so they never go below this level. */
const WARY_LEVEL = 3;
const WARY_HEAT = 2;
/** How many cells are decided between two looks at the cost. */
const WINDOW = 512;
/** How much of a level's remembered cost is left after a window spent elsewhere, so that it is tried again one day. */
const FADE = 0.995;
/** The windows after which a steady tuner keeps what it has. */
const STEADY_WINDOWS = 20;
/** How fast boxes grow where a conflict comes back: one for so many cells between repairs, within these bounds. */
const CELLS_PER_GROWTH = 1000;
export const LEAST_GROWTH = 0.25;
const MOST_GROWTH = 1.5;

/**
 * Finds how hard to look ahead, and how fast repairs may grow, from counted work alone.
 * Looking ahead costs work and so do the conflicts that it prevents; the cheapest balance differs by rule set.
 */
export class Tuner {
  private level = FIRST_LEVEL;
  private lowestLevel = 0;
  /** By level, the cost of a cell; 0 until tried. */
  private readonly costs = new Float64Array(CUTS.length + 1);
  private lastWork = 0;
  private lastDecided = 0;
  /** In this window, the work that was undone or reopened. */
  private waste = 0;
  /** The conflicts of the sweep itself that took a repair. */
  private setbacks = 1;
  private windows = 0;

  /** Where the cut sways the order of cells it sways the look of the world, and a late change would show as a band. */
  constructor(private readonly isSteady: boolean) {}

  /** The cut for a place that has been repaired `heat` times. */
  cut(heat = 0): number {
    return CUTS[this.level + ((heat + 1) >> 1)] ?? 1e5;
  }

  noteUndo(changes: number): void {
    this.waste += 1 + (changes >> 2);
  }

  noteRepair(cells: number, heat: number, nesting: number): void {
    this.waste += cells;
    if (nesting === 0) this.setbacks++;
    if (heat >= WARY_HEAT) this.lowestLevel = WARY_LEVEL;
    this.level = Math.max(this.level, this.lowestLevel);
  }

  /** Rare conflicts have their causes far behind. Frequent ones don't, and a large box would only meet more of them. */
  growth(decided: number): number {
    return Math.min(Math.max(decided / this.setbacks / CELLS_PER_GROWTH, LEAST_GROWTH), MOST_GROWTH);
  }

  /** Takes the totals so far. */
  observe(work: number, decided: number): void {
    const cells = decided - this.lastDecided;
    if (cells < WINDOW) return;
    if (!this.isSteady || ++this.windows <= STEADY_WINDOWS) this.tune(work - this.lastWork, cells);
    this.lastWork = work;
    this.lastDecided = decided;
    this.waste = 0;
  }

  private tune(work: number, cells: number): void {
    const { costs, level } = this;
    const wasted = this.waste / work;
    // Waste counts extra: besides its time, it bends the mix of tiles toward the easy ones.
    const cost = (work + this.waste / 2) / cells;
    for (let other = 0; other < costs.length; other++) costs[other] *= FADE;
    costs[level] = costs[level] === 0 ? cost : costs[level] + (cost - costs[level]) / 4;
    const mayFall = level > this.lowestLevel && (costs[level - 1] > 0 || wasted < 0.1);
    if (mayFall && costs[level - 1] < costs[level]) this.level--;
    else if (level < CUTS.length && wasted > 0.15 && costs[level + 1] < costs[level]) this.level++;
  }
}
