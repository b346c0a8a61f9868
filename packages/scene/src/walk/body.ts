import { InputError } from '#model';

/** A walker's build. Lengths are in the world object's own units, and those left out follow from the height. */
export interface Body {
  /** Half the shortest side of a cell by default. */
  height: number;
  /** A fifth of the height by default. */
  radius: number;
  /** The highest step that is climbed without a jump: two fifths of the height by default. */
  step: number;
  /** In a second, when walking: 2.6 times the height by default. Running doubles it. */
  speed: number;
  /** How high the feet rise in a jump: two thirds of the height by default. At 0 the walker cannot jump. */
  jumpHeight: number;
}

/** The whole build, from what a game gave. */
export function bodyOf(given: Partial<Body>, shortestCellSide: number): Body {
  const { height = shortestCellSide / 2 } = given;
  const { radius = height / 5, step = 0.4 * height, speed = 2.6 * height, jumpHeight = (2 / 3) * height } = given;
  const body = { height, radius, step, speed, jumpHeight };
  for (const [key, value] of Object.entries(body)) {
    const mayBeZero = key === 'jumpHeight' || key === 'speed';
    if (!Number.isFinite(value) || value < 0 || (value === 0 && !mayBeZero))
      throw new InputError(`A walker's ${key} must be a number ${mayBeZero ? 'from 0 up' : 'above 0'}, not ${value}.`);
  }
  if (step >= height) throw new InputError(`A walker's step (${step}) must be less than its height (${height}).`);
  return body;
}
