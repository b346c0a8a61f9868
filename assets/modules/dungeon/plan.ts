// A cell is planned by what lies at its corners. Corner 0 is north-west, and side n runs clockwise from corner n.
import type { Side } from '../modelling/box.ts';
import { type Corners, range, rectangle, type Vec2 } from '../modelling/index.ts';
import { CELL, HALF, OUTER } from './style.ts';

export const CLOCKWISE: Side[] = ['north', 'east', 'south', 'west'];

export const SQUARE = rectangle(CELL);

/** The point `depth` from the centre toward a side, and `along` it clockwise. */
export function onSide(side: number, along: number, depth: number): Vec2 {
  const bySide: Vec2[] = [
    [along, -depth],
    [depth, along],
    [-along, depth],
    [-depth, -along],
  ];
  return bySide[side & 3];
}

/** The rows of neighbouring corners that are members, parted at `gaps`. Their numbers count on past 3. */
export function runsOf(members: Corners<boolean>, gaps: Side[] = []): number[][] {
  const leadsOn = (corner: number): boolean =>
    members[corner & 3] && members[(corner + 1) & 3] && !gaps.includes(CLOCKWISE[corner & 3]);
  const from = (corner: number): number[] => (leadsOn(corner) ? [corner, ...from(corner + 1)] : [corner]);
  return range(4)
    .filter((corner) => members[corner] && !leadsOn(corner + 3))
    .map(from);
}

/** The path from face to face that parts a run of corners, on its left, from the rest of the cell. */
export const skirt = (run: number[], reach: number): Vec2[] => [
  onSide(run[0] - 1, reach, HALF),
  ...run.map((corner) => onSide(corner, -reach, reach)),
  onSide(run[run.length - 1], -reach, HALF),
];

/** Leaves out the points at which a path goes straight on, unless they are wanted. */
export const straighten = (path: Vec2[], isWanted: (index: number) => boolean = () => false): Vec2[] =>
  path.filter((_, index) => {
    const [before, after] = [path[index - 1], path[index + 1]];
    return !before || !after || isWanted(index) || (before[0] !== after[0] && before[1] !== after[1]);
  });

/** High ground within a cell: `edge` is its cliff, and `[...edge, ...rest]` its outline. */
export interface Land {
  edge: Vec2[];
  rest: Vec2[];
}

/** Cliffs keep close to the low corners, which leaves room to build right up to them. */
export function landOf(isLow: Corners<boolean>): Land {
  const [low] = runsOf(isLow);
  if (!low) return { edge: [], rest: SQUARE };
  return {
    edge: straighten(skirt(low, OUTER)),
    rest: range(4 - low.length).map((step) => SQUARE[(low[0] + low.length + step) & 3]),
  };
}
