import { addTo } from '../model/counts.ts';
import { checkMaterials } from '../model/materials.ts';
import { prototypesByTile } from '../model/names.ts';
import { text } from '../model/readers.ts';
import type { SpecOf } from '../model/recipe.ts';
import type { Prototype } from '../model/table.ts';
import type { Constraint, Wish } from '../solver/index.ts';
import { AREA_FIELDS, dependsOnPlaceAlone, describeArea } from './area.ts';
import { type Pattern, patternsOf } from './corner-materials.ts';
import type { Context, Definition } from './definition.ts';
import { required } from './fields.ts';
import { untilFull } from './until-full.ts';
import { capitalised } from './words.ts';

/** A cell's corners are wished for again after so many repairs there, and then only weighed. */
const MOST_RETRIES = 1;
/** A wrong corner at the bottom counts a little more than one at the top, which settles ties for flat modules. */
const BOTTOM_COST = 5;
const TOP_COST = 4;
/**
 * The factor on a tile that is not the nearest, and for each unit of cost more. They outweigh a recipe's weights, but
 * stop short of what an edit can outweigh.
 */
const NOT_NEAREST = 1e-10;
const PER_COST = 0.3;
const LEAST_FACTOR = 1e-26;

/** By material, how many modules lie between it and this one at least: a beach is nearer to the sea than a hill is. */
function distancesFrom(material: string, allCorners: string[][]): Map<string, number> {
  const distances = new Map([[material, 0]]);
  for (const [each, distance] of distances)
    for (const corners of allCorners)
      if (corners.includes(each))
        for (const other of corners) if (!distances.has(other)) distances.set(other, distance + 1);
  return distances;
}

/** Returns, for the materials that a cell is asked for, how far each tile is from them. One without corners suits any. */
function costsBy(specs: SpecOf<'shape'>[], prototypes: Prototype[]): (materials: Pattern['materials']) => Int32Array {
  const kinds = [...new Map(prototypes.map(({ corners = [] }) => [`${corners}`, corners]))];
  const indices = new Map(kinds.map(([key], index) => [key, index]));
  const kindOf = Int32Array.from(prototypes, ({ corners = [] }) => indices.get(`${corners}`) ?? 0);
  const allCorners = kinds.map(([, corners]) => corners);
  const distances = new Map<string | undefined, Map<string, number>>(
    specs.map(({ material }) => [material, distancesFrom(material, allCorners)]),
  );
  return (materials) => {
    const known = materials.map((material) => distances.get(material));
    const costAt = (material: string, corner: number): number =>
      (known[corner]?.get(material) ?? known[corner]?.size ?? 0) *
      (2 * corner < materials.length ? BOTTOM_COST : TOP_COST);
    const costs = allCorners.map((corners) =>
      corners.reduce((sum, material, corner) => sum + costAt(material, corner), 0),
    );
    return kindOf.map((kind) => costs[kind]);
  };
}

function factorsOf(costs: Int32Array): Float64Array {
  const [least, most] = [costs.reduce((a, b) => Math.min(a, b)), costs.reduce((a, b) => Math.max(a, b))];
  const byExcess = [1];
  for (let factor = NOT_NEAREST; byExcess.length <= most - least; factor *= PER_COST)
    byExcess.push(Math.max(factor, LEAST_FACTOR));
  return new Float64Array(costs).map((cost) => byExcess[cost - least]);
}

/**
 * Weighs every cell toward the nearest tiles, which costs the search nothing. If the kit has a piece for every cell, those
 * are also wished for before any other choice, so that no road or river pushes the land aside. If it has not, wishes
 * would clash round each gap, and were measured to come no nearer than the weights at twice the work.
 */
const shapes =
  (specs: SpecOf<'shape'>[], context: Context): Constraint =>
  (board) => {
    const prototypes = prototypesByTile(context.table);
    const costsOf = costsBy(specs, prototypes);
    const patterns = patternsOf(specs, context, board.lattice).map(({ materials, cells }) => {
      const costs = costsOf(materials);
      board.favour(cells, factorsOf(costs));
      return { cells, costs };
    });
    const hasPieces = ({ cells, costs }: (typeof patterns)[number]): boolean => {
      const pieces = board.tiles((tile) => costs[tile] === 0 && prototypes[tile].corners);
      return cells.every((cell) => board.test(cell, pieces) !== 'no');
    };
    if (!patterns.every(hasPieces)) return {};

    const wishes = new Array<Wish>(board.cellCount);
    for (const { cells, costs } of patterns) {
      const exact = board.tiles((tile) => costs[tile] === 0);
      for (const cell of cells) wishes[cell] = [cell, exact];
    }
    const pending = wishes.toReversed();
    let areJointlyPossible = true;
    const retries = new Map<number, number>();
    return untilFull({
      wish: () => (areJointlyPossible ? pending.pop() : undefined),
      reopened(_, cells) {
        // A repair before they have all been made shows that the wishes clash with each other.
        areJointlyPossible &&= pending.length === 0;
        for (const cell of cells) if (addTo(retries, cell) < MOST_RETRIES) pending.push(wishes[cell]);
      },
    });
  };

export const shape: Definition<'shape'> = {
  title: 'Shape',
  needs: 'corners',
  fields: { material: required({ input: 'material', label: 'Material', read: text }, ''), ...AREA_FIELDS },
  describe: (spec) => capitalised(`${spec.material} ${describeArea(spec)}`),
  isSoft: () => true,
  suitsEndless: dependsOnPlaceAlone,
  build(specs, context) {
    checkMaterials(
      context.table,
      specs.map(({ material }) => material),
      '"shape"',
    );
    return [shapes(specs, context)];
  },
};
