import type { Problem } from '../search/problem.ts';

/** The problem's extras, with leave for the tiles of weight 0 that already stand in a grid. */
export function extrasWith(
  { extras, rules, weights = rules.weights }: Problem,
  tiles: ArrayLike<number>,
): Problem['extras'] {
  const all = new Map(extras);
  for (let cell = 0; cell < tiles.length; cell++)
    if (weights[tiles[cell]] === 0) all.set(cell, [...(all.get(cell) ?? []), tiles[cell]]);
  return all;
}
