import { Random } from '#model';
import { groupBy } from '../../schema/group-by.ts';
import type { Placed } from '../../schema/kit.ts';
import { middle } from '../measures.ts';
import { preferring, range } from '../pack/lists.ts';
import { type Model, type Pack, withRole } from '../pack/pack.ts';
import { SECTION, STOREYS, says } from '../pack/words.ts';
import { anchored, raised } from './placing.ts';

export interface Tower {
  name: string;
  pieces: Placed[];
  height: number;
  /** The width of its foot. */
  width: number;
}

/** The storey that a part is for. The last word says, as in `tower-top-roof`. */
const storeyOf = ({ words }: Model): number =>
  words.map((word) => STOREYS.findIndex((storey) => storey.has(word))).findLast((storey) => storey >= 0) ?? 1;

const familyOf = ({ words }: Model): string =>
  words
    .slice(
      0,
      Math.max(
        1,
        words.findIndex((word) => STOREYS.some((storey) => storey.has(word))),
      ),
    )
    .join(' ');

/** Whole towers, stacked from each family of parts that has a top: one for each number of middle storeys. */
export function stackTowers(pack: Pack, middles: number[]): Tower[] {
  const random = new Random(middles.length);
  const parts = withRole(pack, 'tower').filter(
    (model) => model.isChosen || !(says(model, SECTION) || says(model, 'open half door')),
  );
  return [...groupBy(parts, familyOf)].flatMap(([name, family]) => {
    const [bases, shafts, tops] = STOREYS.map((_, storey) => family.filter((model) => storeyOf(model) === storey));
    if (tops.length === 0 || bases.length + shafts.length === 0) return [];
    const any = (models: Model[]): Model => models[random.below(models.length)];
    const feet = bases.length > 0 ? preferring(bases, ({ size }) => size[1] > size[0] / 3) : shafts;
    return middles.map((count) => {
      const stack = [
        any(feet),
        ...range(shafts.length > 0 ? count : 0).map(() => any(shafts)),
        any(preferring(tops, ({ size }) => size[1] < 1.5 * size[0])),
      ];
      let height = 0;
      const pieces = stack.map((model) => {
        const { mesh, size, tile } = model;
        const [x, , z] = tile?.centre ?? [middle(mesh, 0), 0, middle(mesh, 2)];
        const piece = raised(anchored(model, [x, mesh.min[1], z]), height);
        height += size[1];
        return piece;
      });
      return { name, pieces, height, width: stack[0].size[0] };
    });
  });
}
