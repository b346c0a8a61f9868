/** The work that may be spent without progress. */
const USUAL = 4e6;
/** The work that each cell of progress earns back. */
const PER_CELL = 1000;

/**
 * Returns a test of whether to go on. It counts work and not time, so that a slow machine ends where a fast one does.
 * It takes the totals so far; in a full grid, progress is having fewer `faults` left to mend than ever before.
 */
export function budgetOf(most = USUAL): (work: number, decided: number, faults: number) => boolean {
  let credit = most;
  let lastWork = 0;
  let mostDecided = 0;
  let fewestFaults = Infinity;
  return (work, decided, faults) => {
    const earned = faults < fewestFaults ? most : PER_CELL * Math.max(0, decided - mostDecided);
    credit = Math.min(most, credit + earned - (work - lastWork));
    lastWork = work;
    mostDecided = Math.max(mostDecided, decided);
    fewestFaults = Math.min(fewestFaults, faults);
    return credit > 0;
  };
}
