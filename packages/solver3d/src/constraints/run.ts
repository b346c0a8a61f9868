import { InputError } from '../errors.ts';
import { cellIndex, cellPlace, type Vec3 } from '../grid/places.ts';
import { AXES } from '../model/recipe.ts';
import type { Constraint } from '../solver/index.ts';
import { type Definition, tilesOfNames } from './definition.ts';
import { choice, MODULES, required, whole } from './fields.ts';
import { listed } from './words.ts';

/** No more than `max` cells in a row along the axis hold one of the tiles. */
const longestRun =
  (tiles: Set<number>, axis: number, max: number): Constraint =>
  (board) => {
    const { size, wrap } = board;
    const leadsOn = (step: Vec3): boolean => step.every((cells, each) => cells === +(each === axis));
    if (!board.grid.steps.every((steps) => steps.some(leadsOn)))
      throw new InputError(
        `On this grid the cells along ${AXES[axis]} do not touch in a row, so "run" cannot count them.`,
      );
    const set = board.tiles((tile) => tiles.has(tile));
    const others = board.tiles((tile) => !tiles.has(tile));
    if (max === 0 || (wrap[axis] && size[axis] === 1))
      for (let cell = 0; cell < board.cellCount; cell++) board.keep(cell, others);

    /** The next cell of a row, or -1. */
    function next(cell: number, step: number): number {
      const at: Vec3 = cellPlace(size, cell);
      at[axis] = wrap[axis] ? (at[axis] + step + size[axis]) % size[axis] : at[axis] + step;
      return at[axis] >= 0 && at[axis] < size[axis] ? cellIndex(size, ...at) : -1;
    }

    function capRun(cell: number): boolean {
      let length = 1;
      const ends = [1, -1].map((step) => {
        let end = next(cell, step);
        // A ring of them, on an axis that wraps, is a run without end.
        for (; end >= 0 && length <= max && board.test(end, set) === 'yes'; length++) end = next(end, step);
        return end;
      });
      return length < max || (length === max && ends.every((end) => end < 0 || board.keep(end, others)));
    }

    // It hears of open cells too, so that a way which is being laid learns at once that it must bend.
    return {
      update: (changed) => changed.find((cell) => board.test(cell, set) === 'yes' && !capRun(cell)),
    };
  };

export const run: Definition<'run'> = {
  title: 'Longest run',
  fields: { modules: MODULES, axis: required(choice('Along', AXES), 'x'), max: required(whole('At most', 0), 4) },
  describe: ({ modules, axis, max }) => `At most ${max} in a row along ${axis} of ${listed(modules)}`,
  needsRows: ({ axis }) => axis !== 'y',
  build: (specs, { table }) =>
    specs.map(({ modules, axis, max }) => longestRun(tilesOfNames(table, modules), AXES.indexOf(axis), max)),
};
