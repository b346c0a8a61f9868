// Modules of one kit resemble each other, so a slip usually leaves a combination of labels and flags that no other has.
import { type Face, gridOf, type Table } from '#model';
import { groupBy } from '../schema/group-by.ts';
import { FLAGS, type Flag, type Kit } from '../schema/kit.ts';
import { faceOf } from './tiles.ts';

/** Near twins bear each other out many times over, which says no more than a good likeness does. */
const CERTAIN = 10;

/** How well the other tiles bear out each value that one face or flag of a tile might have. */
export type Likelihood = (feature: Face | Flag, value: string | boolean) => number;

/**
 * A value scores for each of the tile's other labels and flags that some other tile has together with it, and again for
 * each that the most alike of those tiles has. The rarer that label or flag, the more it counts.
 */
export function likelihoodsOf(kit: Kit, table: Table): (tile: number) => Likelihood {
  const { faces } = gridOf(table);
  const { prototypes } = table;
  const features = [...faces, ...FLAGS];
  const values = prototypes.map(({ module, sockets }) => [
    ...faces.map((face) => sockets?.[face] ?? `within ${module}`),
    ...FLAGS.map((flag) => Boolean(kit.modules[module].flags?.includes(flag))),
  ]);
  const walks = (tile: number, face: Face): boolean => Boolean(prototypes[tile].walkable?.includes(face));
  /** A face can't vouch for itself in another turn, nor for one that differs in being walkable. */
  function isWitness(other: number, tile: number, feature: number): boolean {
    const [face, isOwn] = [faces[feature], prototypes[other].module === prototypes[tile].module];
    if (!face) return !isOwn;
    return (
      walks(other, face) === walks(tile, face) && !(isOwn && faceOf(table, other, face) === faceOf(table, tile, face))
    );
  }

  const counts = features.map((_, feature) => groupBy(values, (ofTile) => ofTile[feature]));

  return (tile) => {
    const rarities = values[tile].map((value, feature) =>
      Math.log(values.length / (counts[feature].get(value)?.length ?? 1)),
    );
    const rarityOf = (bits: number): number =>
      rarities.reduce((sum, rarity, feature) => sum + rarity * ((bits >> feature) & 1), 0);
    const evidence = features.map(() => new Map<string | boolean, { together: number; most: number }>());
    for (const [other, theirs] of values.entries()) {
      const alike = theirs.reduce<number>(
        (bits, value, feature) => bits | (+(value === values[tile][feature]) << feature),
        0,
      );
      if (alike % 2 ** faces.length === 0) continue;
      const likeness = rarityOf(alike);
      for (let feature = 0; feature < features.length; feature++) {
        if (!isWitness(other, tile, feature)) continue;
        const seen = evidence[feature].get(theirs[feature]) ?? { together: 0, most: 0 };
        seen.together |= alike & ~(1 << feature);
        seen.most = Math.max(seen.most, likeness - rarities[feature] * ((alike >> feature) & 1));
        evidence[feature].set(theirs[feature], seen);
      }
    }
    return (feature, value) => {
      const { together = 0, most = 0 } = evidence[features.indexOf(feature)].get(value) ?? {};
      return Math.min(CERTAIN, (rarityOf(together) + most) / 2);
    };
  };
}
