import { clipBox, forEachCell, type Table, tilesOf, type Vec3, type World } from '#model';

/** How many columns round a stroke's start are looked over before the whole world is. */
const NEARBY = 4;

/**
 * The layer for a stroke that starts at a cell: the nearest on which its paint already stands, so that a street that
 * starts on a roof runs along the ground.
 */
export function layerFor(table: Table, { size, palette, cells }: World, paint: string, at: Vec3): number {
  const isPaint = tilesOf(table, palette)
    .map((index) => table.prototypes[index])
    .map(({ module, tags }) => module === paint || tags?.some((tag) => `#${tag}` === paint));
  const column = { at: at.with(1, 0) as Vec3, size: [1, size[1], 1] as Vec3 };
  for (const reach of [NEARBY, Infinity]) {
    const layers = new Set<number>();
    forEachCell(size, clipBox(size, column, reach), (cell, _x, y) => {
      if (isPaint[cells[cell]]) layers.add(y);
    });
    if (layers.size > 0) return [...layers].reduce((a, b) => (Math.abs(b - at[1]) < Math.abs(a - at[1]) ? b : a));
  }
  return at[1];
}
