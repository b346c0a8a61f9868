import { cellCount, InputError, type Vec3 } from '#model';

/** The most cells that the app will draw. The library and the command line go further. */
export const MOST_CELLS = 2 ** 20;

/** About this many columns of an endless world are in sight, which leaves it 64 layers. */
const ENDLESS_COLUMNS = 128 * 128;

/** Refuses a world that is too large for a page to draw. */
export function checkDrawable(size: Vec3): void {
  if (cellCount(size) > MOST_CELLS)
    throw new InputError(
      `A world of ${size.join('x')} is too large: the app draws at most ${MOST_CELLS.toLocaleString('en')} cells.`,
    );
}

/** Why an endless world of this height cannot be drawn, if it cannot. */
export const endlessRefusal = (height: number): string | undefined =>
  height * ENDLESS_COLUMNS > MOST_CELLS
    ? `An endless world of ${height} layers is too high: the app draws at most ${MOST_CELLS / ENDLESS_COLUMNS}.`
    : undefined;
