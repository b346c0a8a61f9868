import type { Board, Constraint } from '../solver/index.ts';
import { refuseClashingCounts } from './count-clash.ts';
import { countGroups } from './count-groups.ts';
import { checkBounds, type Definition, firstParts, tilesOfNames } from './definition.ts';
import { flag, MODULES, whole } from './fields.ts';
import { pace, type Quota } from './quota.ts';
import { scatter } from './scatter.ts';
import { Tally } from './tally.ts';
import { boundsWords, capitalised, listed } from './words.ts';

/** Between `min` and `max` cells hold one of the tiles. The least number is placed first, while there is room everywhere. */
export const countCells =
  (quota: Quota): Constraint =>
  (board: Board) => {
    const { min, max } = quota;
    const { set, weigh } = pace(board, quota);
    const tally = new Tally(board, set);
    const { pick, ...hooks } = scatter(board);
    return {
      ...hooks,
      update(changed) {
        tally.update(changed);
        if (tally.yes > max) return changed.findLast((cell) => tally.isYes(cell) && !board.isFixed(cell)) ?? changed[0];
        return tally.yes + tally.maybe < min ? changed.at(-1) : undefined;
      },
      weigh: (cell) => (tally.isMaybe(cell) ? weigh(tally.yes) : undefined),
      wish() {
        const cell = tally.yes < min ? pick((each) => tally.isMaybe(each)) : undefined;
        return cell === undefined ? undefined : [cell, set];
      },
    };
  };

export const count: Definition<'count'> = {
  title: 'Count',
  fields: {
    modules: MODULES,
    min: whole('At least', 0),
    max: whole('At most', 0),
    groups: flag('Count those that touch as one'),
  },
  describe: ({ modules, min, max, groups }) =>
    capitalised(
      `${min || max !== undefined ? boundsWords(min, max) : 'any number'} ${groups ? 'groups ' : ''}of ${listed(modules)}`,
    ),
  needsRoom: ({ min = 0 }) => min > 1,
  build(specs, context) {
    const { table } = context;
    const quotas = specs.map(({ modules, min = 0, max = Infinity, groups }) => {
      checkBounds(`The count of ${listed(modules)}`, min, max);
      return { tiles: (groups ? tilesOfNames : firstParts)(table, modules), min, max, groups };
    });
    return [
      refuseClashingCounts(quotas, context),
      ...quotas.map((quota) => (quota.groups ? countGroups : countCells)(quota)),
    ];
  },
};
