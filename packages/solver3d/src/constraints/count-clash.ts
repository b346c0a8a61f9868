import { cellCount } from '../grid/places.ts';
import { WalkGraph } from '../level/walk-graph.ts';
import { prototypesByTile } from '../model/names.ts';
import type { Board, Constraint } from '../solver/index.ts';
import { type Context, firstParts, refuteAll } from './definition.ts';
import type { Quota } from './quota.ts';
import { mirrorAxes, mirrorImages, reflectCell } from './symmetry.ts';

// A search would have to try every way of placing the modules to learn that there are too many, so these sums come first.

const isSubset = (some: Set<number>, all: Set<number>): boolean => [...some].every((tile) => all.has(tile));
const overlap = (a: Set<number>, b: Set<number>): boolean => [...a].some((tile) => b.has(tile));

/** The least that quotas with no tile in common need among these tiles, where each module takes `sizeOf` of the room. */
function neededAmong(tiles: Set<number>, quotas: Quota[], sizeOf: (quota: Quota) => number = () => 1): number {
  const needs = quotas
    .filter((quota) => isSubset(quota.tiles, tiles))
    .map((quota) => ({ quota, need: quota.min * sizeOf(quota) }));
  const taken: Quota[] = [];
  let sum = 0;
  for (const { quota, need } of needs.sort((a, b) => b.need - a.need)) {
    if (need === 0 || taken.some((other) => overlap(other.tiles, quota.tiles))) continue;
    taken.push(quota);
    sum += need;
  }
  return sum;
}

/** The most of these tiles that the quotas allow, if they cover them all. */
function allowedAmong(tiles: Set<number>, quotas: Quota[]): number {
  const uncovered = new Set(tiles);
  let sum = 0;
  for (const { tiles: own, max } of quotas.filter(({ max }) => max < Infinity).sort((a, b) => a.max - b.max)) {
    if (!overlap(own, uncovered)) continue;
    for (const tile of own) uncovered.delete(tile);
    sum += max;
  }
  return uncovered.size === 0 ? sum : Infinity;
}

/** No more can stand so far apart: the cells where they may are covered with patches, each too small to hold two. */
function mostApart(board: Board, tiles: Set<number>, distance: number): number {
  const set = board.tiles((tile) => tiles.has(tile));
  const map = new WalkGraph(board.lattice);
  const radius = (distance - 1) >> 1;
  const isCovered = new Uint8Array(board.cellCount);
  const isLeft = (cell: number): boolean => isCovered[cell] === 0 && board.test(cell, set) !== 'no';
  const patchAt = (cell: number): number[] => map.search([cell], { mostSteps: radius }).cells;
  let patches = 0;
  for (let cell = 0; cell < board.cellCount; cell++) {
    if (!isLeft(cell)) continue;
    // The last cell in reach lies furthest into what is left, so a patch round it covers the most.
    const middle = patchAt(cell).reduce((last, each) => (isLeft(each) ? Math.max(last, each) : last));
    for (const each of patchAt(middle)) isCovered[each] = 1;
    patches++;
  }
  return patches;
}

/** What the number of these tiles must be a multiple of: each mirror doubles them, unless one can stand on it. */
function multipleOf(board: Board, { tiles }: Quota, { table, recipe }: Context): number {
  const set = board.tiles((tile) => tiles.has(tile));
  const doubling = mirrorAxes(recipe).filter((axis) => {
    const images = mirrorImages(table, axis);
    if (![...tiles].every((tile) => images[tile].every((image) => tiles.has(image)))) return false;
    for (let cell = 0; cell < board.cellCount; cell++) {
      const twin = reflectCell(board.lattice, cell, axis);
      if (twin !== cell && twin >= 0) continue;
      if (board.test(cell, set) !== 'no' && (twin < 0 || [...tiles].some((tile) => images[tile].includes(tile))))
        return false;
    }
    return true;
  });
  return 2 ** doubling.length;
}

function clash(board: Board, asked: Quota[], context: Context): boolean {
  const { table, recipe } = context;
  const prototypes = prototypesByTile(table);
  const isSingle = (quota: Quota): boolean => [...quota.tiles].every((tile) => !prototypes[tile].size);
  const quotas = asked.map((quota) => {
    const multiple = quota.groups || quota.min === 0 || !isSingle(quota) ? 1 : multipleOf(board, quota, context);
    return { ...quota, min: Math.ceil(quota.min / multiple) * multiple };
  });
  // A group has at least one cell, but may have any number more.
  const ofCells = quotas.filter(({ groups }) => !groups);
  const cellsOf = ({ tiles, groups }: Quota): number =>
    groups || tiles.size === 0
      ? 1
      : Math.min(...[...tiles].map((tile) => cellCount(prototypes[tile].size ?? [1, 1, 1])));
  const isSame = (a: Quota, b: Quota): boolean => isSubset(a.tiles, b.tiles) && isSubset(b.tiles, a.tiles);
  const isCrowded = (tiles: Set<number>, distance: number): boolean => {
    const needed = neededAmong(tiles, quotas);
    return needed > 1 && distance > 2 && needed > mostApart(board, tiles, distance);
  };
  return (
    neededAmong(new Set(prototypes.keys()), ofCells, cellsOf) > board.cellCount ||
    ofCells.some(({ tiles, max }) => neededAmong(tiles, quotas) > max) ||
    quotas.some(({ tiles, min }) => min > allowedAmong(tiles, ofCells)) ||
    quotas.some((a) => quotas.some((b) => a.groups && b.groups && a.min > b.max && isSame(a, b))) ||
    (recipe.constraints ?? []).some(
      (spec) => spec.type === 'separation' && isCrowded(firstParts(table, spec.modules), spec.distance),
    )
  );
}

/** Proves before the first choice that counts clash with each other, with the size, with a separation or with a mirror. */
export const refuseClashingCounts =
  (quotas: Quota[], context: Context): Constraint =>
  (board) => {
    if (clash(board, quotas, context)) refuteAll(board);
    return {};
  };
