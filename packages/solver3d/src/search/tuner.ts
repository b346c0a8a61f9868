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
const MOST_GROWTH = 1;

/** Finds how hard to look ahead, and how fast repairs may grow, from counted work alone. */
export interface Tuner {
  /** The cut, one level higher for every two of `wariness`. */
  cut(wariness: number): number;
  /** Rare conflicts have their causes far behind. Frequent ones don't, and a large box would only meet more of them. */
  growth(decided: number): number;
  noteUndo(changes: number): void;
  noteRepair(cells: number, heat: number, nesting: number): void;
  /** Takes the totals so far. */
  observe(work: number, decided: number): void;
}

/**
 * Looking ahead costs work and so do the conflicts that it prevents; the cheapest balance differs by rule set.
 * Where the cut sways the order of cells it sways the look of the world, and a late change would show as a band:
 * such a tuner `isSteady`.
 */
export function tunerOf(isSteady: boolean): Tuner {
  let level = FIRST_LEVEL;
  let lowestLevel = 0;
  /** By level, the cost of a cell; 0 until tried. */
  const costs = new Float64Array(CUTS.length + 1);
  let lastWork = 0;
  let lastDecided = 0;
  let windows = 0;
  /** In this window, the work that was undone or reopened. */
  let waste = 0;
  /** The conflicts of the sweep itself that took a repair. */
  let setbacks = 1;

  function tune(work: number, cells: number): void {
    const wasted = waste / work;
    // Waste counts extra: besides its time, it bends the mix of tiles toward the easy ones.
    const cost = (work + waste / 2) / cells;
    for (let other = 0; other < costs.length; other++) costs[other] *= FADE;
    costs[level] = costs[level] === 0 ? cost : costs[level] + (cost - costs[level]) / 4;
    const mayFall = level > lowestLevel && (costs[level - 1] > 0 || wasted < 0.1);
    if (mayFall && costs[level - 1] < costs[level]) level--;
    else if (level < CUTS.length && wasted > 0.15 && costs[level + 1] < costs[level]) level++;
  }

  return {
    cut: (wariness) => CUTS[level + ((wariness + 1) >> 1)] ?? 1e5,
    growth: (decided) => Math.min(Math.max(decided / setbacks / CELLS_PER_GROWTH, LEAST_GROWTH), MOST_GROWTH),
    noteUndo(changes) {
      waste += 1 + (changes >> 2);
    },
    noteRepair(cells, heat, nesting) {
      waste += cells;
      if (nesting === 0) setbacks++;
      if (heat >= WARY_HEAT) lowestLevel = WARY_LEVEL;
      level = Math.max(level, lowestLevel);
    },
    observe(work, decided) {
      if (decided - lastDecided < WINDOW) return;
      if (!isSteady || ++windows <= STEADY_WINDOWS) tune(work - lastWork, decided - lastDecided);
      lastWork = work;
      lastDecided = decided;
      waste = 0;
    },
  };
}
