import { byFace, type Face, isSide, type Rules } from '#model';
import { type Flag, ONE_CELL } from '../kit/kit.ts';
import type { Variant } from './variants.ts';

/** With none of the three layer flags given, a module has them all. */
const has = ({ module: { flags = [] } }: Variant, flag: Flag): boolean =>
  flags.includes(flag) || (flag !== 'inside' && flags.every((given) => given === 'inside'));

function mayTouch(variant: Variant, side: Face): boolean {
  const wouldBeCut = variant.ports[side].label === undefined;
  if (wouldBeCut) return false;
  return isSide(side) ? !has(variant, 'inside') : has(variant, side === 'top' ? 'roof' : 'grounded');
}

/** A tall module that is not airborne is held by one end: its foot if it is grounded, or else its head. */
function mayBeBetween(variant: Variant): boolean {
  const heldLayer = has(variant, 'grounded') ? 0 : (variant.module.size ?? ONE_CELL)[1] - 1;
  return has(variant, 'airborne') || variant.part[1] !== heldLayer;
}

/** Where in the grid the flags let each tile stand. A list that would hold every tile is left out. */
export function layerRules(tiles: Variant[]): Pick<Rules, 'boundary' | 'between'> {
  const where = (test: (variant: Variant) => boolean): number[] =>
    [...tiles.keys()].filter((tile) => test(tiles[tile]));
  const sides = Object.entries(byFace((side) => where((variant) => mayTouch(variant, side))));
  const between = where(mayBeBetween);
  return {
    boundary: Object.fromEntries(sides.filter(([, allowed]) => allowed.length < tiles.length)),
    ...(between.length < tiles.length && { between }),
  };
}
