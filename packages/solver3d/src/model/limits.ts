import { InputError } from './errors.ts';
import type { Vec3 } from './faces.ts';
import { cellCount } from './grid.ts';

/** The largest jobs that are accepted; anything past them is refused before memory is spent on it. */
export const LIMITS = {
  cells: 2 ** 24,
  prototypes: 2 ** 14,
};

export function checkSize(size: Vec3): void {
  if (!Array.isArray(size) || size.length !== 3 || !size.every((length) => Number.isInteger(length) && length > 0))
    throw new InputError(`The size must be three whole numbers of at least 1, not ${JSON.stringify(size)}.`);
  if (cellCount(size) > LIMITS.cells)
    throw new InputError(`The size ${size.join('x')} is past the limit of ${LIMITS.cells} cells.`);
}
