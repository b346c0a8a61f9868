import {
  type Box,
  byAxis,
  cellCount,
  cellIndex,
  cellPlace,
  checkSize,
  isWithin,
  type PaletteEntry,
  type Pose,
  posePoint,
  type Vec3,
} from '#model';
import { type Kit, ONE_CELL } from '../schema/kit.ts';
import { blanksOf, withBlank } from '../schema/modules.ts';
import type { Example } from './learn.ts';

/** A module that stands in an example. `at` is the lowest corner of the cells that it takes. */
export interface Standing extends Pose {
  module: string;
  at: Vec3;
}

/** How many cells a module takes along each axis of the world, once it is turned. */
export function turnedSize(kit: Kit, { module, turn }: Pick<Standing, 'module' | 'turn'>): Vec3 {
  const [x, y, z] = kit.modules[module].size ?? ONE_CELL;
  return turn % 2 === 0 ? [x, y, z] : [z, y, x];
}

/** The cells that a module takes, each with what stands there. */
export function cellsOf(kit: Kit, standing: Standing): { at: Vec3; entry: PaletteEntry }[] {
  const { module, turn, mirrored } = standing;
  const [size, turned] = [kit.modules[module].size ?? ONE_CELL, turnedSize(kit, standing)];
  return Array.from({ length: cellCount(size) }, (_, index) => {
    const part = cellPlace(size, index);
    const fromMiddle = posePoint(
      byAxis((axis) => part[axis] - (size[axis] - 1) / 2),
      standing,
    );
    return {
      at: byAxis((axis) => standing.at[axis] + fromMiddle[axis] + (turned[axis] - 1) / 2),
      entry: { module, turn, ...(mirrored && { mirrored }), ...(cellCount(size) > 1 && { part }) },
    };
  });
}

/** The smallest box of cells that holds some modules. */
export function boundsOf(kit: Kit, standing: Standing[]): Box {
  const at = byAxis((axis) => standing.reduce((low, each) => Math.min(low, each.at[axis]), Infinity));
  const ends = standing.map((each) => turnedSize(kit, each).map((cells, axis) => each.at[axis] + cells - at[axis]));
  return { at, size: byAxis((axis) => ends.reduce((high, end) => Math.max(high, end[axis]), 0)) };
}

/**
 * Lays modules out as an example, in a grid of `size` or else in the smallest that holds them all. Empty cells hold
 * air, which is added to the kit if it has none. Of two modules in one cell, the later one is left out.
 */
export function exampleOf(
  given: Kit,
  standing: Standing[],
  size?: Vec3,
): { kit: Kit; example: Example; overlapping: Standing[] } {
  const kit = blanksOf(given).length > 0 ? given : withBlank(given, 'air');
  const [air] = blanksOf(kit);
  const { at: low, size: extent } = size ? { at: [0, 0, 0], size } : boundsOf(kit, standing);
  checkSize(extent);

  const palette = new Map<string, number>([[JSON.stringify({ module: air, turn: 0 }), 0]]);
  const cells = new Array<number>(cellCount(extent)).fill(0);
  const overlapping: Standing[] = [];
  for (const each of standing) {
    const taken = cellsOf(kit, each)
      .map(({ at, entry }) => ({ at: byAxis((axis) => at[axis] - low[axis]), key: JSON.stringify(entry) }))
      .filter(({ at }) => isWithin(extent, at))
      .map(({ at, key }) => ({ cell: cellIndex(extent, ...at), key }));
    if (taken.some(({ cell }) => cells[cell] !== 0)) overlapping.push(each);
    else
      for (const { cell, key } of taken) {
        cells[cell] = palette.get(key) ?? palette.size;
        palette.set(key, cells[cell]);
      }
  }
  return {
    kit,
    example: { size: extent, palette: [...palette.keys()].map((key) => JSON.parse(key)), cells },
    overlapping,
  };
}
