import { type Face, type Grid, isSide, type Rules } from '#model';
import { type Flag, ONE_CELL } from '../schema/kit.ts';
import type { Variant } from './variants.ts';

/** With none of the three layer flags given, a module has them all. */
const has = ({ module: { flags = [] } }: Variant, flag: Exclude<Flag, 'inside'>): boolean =>
  flags.includes(flag) || flags.every((given) => given === 'inside');

/** A part of a multi-cell module has no label where it would be cut off from the next. */
function touching(side: Face): (variant: Variant) => boolean {
  if (isSide(side)) return ({ ports, module }) => ports[side].label !== undefined && !module.flags?.includes('inside');
  return (variant) => variant.ports[side].label !== undefined && has(variant, side === 'top' ? 'roof' : 'grounded');
}

/** A tall module that is not airborne is held by one end: its foot if it is grounded, or else its head. */
const mayBeBetween = (variant: Variant): boolean =>
  has(variant, 'airborne') ||
  variant.part[1] !== (has(variant, 'grounded') ? 0 : (variant.module.size ?? ONE_CELL)[1] - 1);

/** Where in the grid the flags let each tile stand. A list that would hold every tile is left out. */
export function layerRules(grid: Grid, tiles: Variant[]): Pick<Rules, 'boundary' | 'between'> {
  const all = [...tiles.keys()];
  const where = (test: (variant: Variant) => boolean): number[] => all.filter((tile) => test(tiles[tile]));
  const sides = Object.entries(grid.byFace((side) => where(touching(side))));
  const between = where(mayBeBetween);
  return {
    boundary: Object.fromEntries(sides.filter(([, allowed]) => allowed.length < tiles.length)),
    ...(between.length < tiles.length && { between }),
  };
}
