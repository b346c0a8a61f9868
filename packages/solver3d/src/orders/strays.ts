import type { Wave } from '../core/wave.ts';
import { byAxis, cellIndex } from '../model/grid.ts';
import type { Random } from '../model/random.ts';
import type { Recipe } from '../model/recipe.ts';

/** The cells that are decided out of order: the starting ones, and those that randomness picks. */
export class Strays {
  private readonly starts: number[];
  /** The cells not picked yet, as the first `left` of a shuffle in progress. */
  private readonly unpicked: Int32Array;
  private left: number;

  constructor(
    private readonly wave: Wave,
    private readonly random: Random,
    start: Recipe['start'],
    private readonly randomness = 0,
  ) {
    const { size } = wave.lattice;
    const count = !start ? 0 : start === 'scattered' ? 2 + Math.round(Math.sqrt(size[0] * size[2]) / 8) : 1;
    const place = (axis: number): number => (start === 'middle' ? size[axis] >> 1 : random.below(size[axis]));
    this.starts = Array.from({ length: count }, () => {
      const [x, , z] = byAxis(place);
      // The lowest open cell of the column: a start in mid-air would be hard to build up to.
      let y = 0;
      while (y < size[1] - 1 && wave.cells[cellIndex(size, x, y, z)] < 0) y++;
      return cellIndex(size, x, y, z);
    });
    this.left = randomness > 0 ? wave.cells.length : 0;
    this.unpicked = new Int32Array(this.left).map((_, cell) => cell);
  }

  /** An open cell, or -1 to leave this step to the order. */
  next(): number {
    const { wave, random, unpicked, starts } = this;
    for (let cell = starts.pop(); cell !== undefined; cell = starts.pop()) if (wave.cells[cell] > 0) return cell;
    if (random.fraction() >= this.randomness) return -1;
    while (this.left > 0) {
      const index = random.below(this.left--);
      const cell = unpicked[index];
      unpicked[index] = unpicked[this.left];
      if (wave.cells[cell] > 0) return cell;
    }
    return -1;
  }
}
