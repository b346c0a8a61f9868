import { type Box, byAxis, forEachCell, type Grid, type Table, tilesOf, type Vec3, type World } from '#model';
import { columnsBetween, least } from './cells.ts';

/** How many columns round a stroke's start are looked over before the whole world is. */
const NEARBY = 4;

/**
 * The layer for a stroke that starts at a cell: the nearest on which its paint already stands, so that a street that
 * starts on a roof runs along the ground.
 */
export function layerFor(table: Table, grid: Grid, { size, palette, cells }: World, paint: string, at: Vec3): number {
  const isPaint = tilesOf(table, palette)
    .map((index) => table.prototypes[index])
    .map(({ module, tags }) => module === paint || tags?.some((tag) => `#${tag}` === paint));
  const middle = grid.centre(at);
  const whole: Box = { at: [0, 0, 0], size };
  for (const boxes of [grid.boxesNear(size, middle, middle, NEARBY), [whole]]) {
    const layers = new Set<number>();
    for (const box of boxes)
      forEachCell(
        size,
        columnsBetween(
          size,
          box.at,
          byAxis((axis) => box.at[axis] + box.size[axis] - 1),
        ),
        (cell, _, y) => {
          if (isPaint[cells[cell]]) layers.add(y);
        },
      );
    const nearest = least([...layers], (layer) => Math.abs(layer - at[1]));
    if (nearest !== undefined) return nearest;
  }
  return at[1];
}
