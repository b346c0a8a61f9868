import { InputError } from '../errors.ts';
import { cellCount, type Vec3 } from '../grid/places.ts';
import { triple } from './readers.ts';

/** The largest jobs that are accepted; anything past them is refused before memory is spent on it. */
export const LIMITS = {
  cells: 2 ** 24,
  prototypes: 2 ** 14,
  /** Of a plan. A lattice numbers its rows of links in 16 bits, and a quad has three: at the bottom, between and at the top. */
  quads: 20_000,
};

export function checkSize(size: Vec3): void {
  triple(1)(size, 'size');
  if (cellCount(size) > LIMITS.cells)
    throw new InputError(`The size ${size.join('x')} is past the limit of ${LIMITS.cells} cells.`);
}
