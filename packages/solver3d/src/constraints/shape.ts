import { InputError } from '../model/errors.ts';
import { prototypesByTile } from '../model/names.ts';
import { didYouMean } from '../model/nearest.ts';
import { text } from '../model/readers.ts';
import type { SpecOf } from '../model/recipe.ts';
import type { Prototype } from '../model/table.ts';
import type { Board, Constraint, TileSet, Wish } from '../solver/index.ts';
import { AREA_FIELDS, describeArea } from './area.ts';
import { shapesAtCorners } from './corner-materials.ts';
import type { Context, Definition } from './definition.ts';
import { required } from './fields.ts';
import { capitalised } from './words.ts';

/** A cell's corners are wished for again after so many repairs there, and then only weighed. */
const MOST_RETRIES = 1;
/** A wrong corner at the bottom counts a little more than one at the top, which settles ties for flat modules. */
const BOTTOM_COST = 5;
const TOP_COST = 4;

/** The materials that one cell is asked for. */
interface Pattern {
  exact: TileSet;
  /** By tile, how far its corners are from them. */
  costs: number[];
  /** By a cell's candidates, factors that leave only the nearest. */
  factors: WeakMap<TileSet, Uint8Array>;
}

/** By material, how many modules lie between it and this one at least: a beach is nearer to the sea than a hill is. */
function distancesFrom(material: string, prototypes: Prototype[]): Map<string, number> {
  const distances = new Map([[material, 0]]);
  for (const [each, distance] of distances)
    for (const { corners = [] } of prototypes)
      if (corners.includes(each))
        for (const other of corners) if (!distances.has(other)) distances.set(other, distance + 1);
  return distances;
}

/** By cell. Modules without corners suit any pattern, and their sockets alone say where they stand. */
function patternsOf(board: Board, specs: SpecOf<'shape'>[], context: Context): Pattern[] {
  const prototypes = prototypesByTile(context.table);
  const distances = specs.map(({ material }) => distancesFrom(material, prototypes));
  const shapesAt = shapesAtCorners(specs, context, board.lattice);
  function patternOf(shapes: number[]): Pattern {
    const costAt = (material: string, corner: number): number => {
      const known = distances[shapes[corner]];
      return known ? (known.get(material) ?? known.size) * (2 * corner < shapes.length ? BOTTOM_COST : TOP_COST) : 0;
    };
    const costs = prototypes.map(({ corners = [] }) =>
      corners.reduce((sum, material, corner) => sum + costAt(material, corner), 0),
    );
    return { exact: board.tiles((tile) => costs[tile] === 0), costs, factors: new WeakMap() };
  }
  const known = new Map<string, Pattern>();
  return Array.from({ length: board.cellCount }, (_, cell) => {
    const shapes = shapesAt(cell);
    const key = shapes.join();
    const pattern = known.get(key) ?? patternOf(shapes);
    known.set(key, pattern);
    return pattern;
  });
}

/**
 * Wishes for the exact corners before any other choice, so that roads and rivers find their way round the land and do
 * not push it aside. Where the kit has no such piece, the nearest of what fits is drawn.
 */
const shapes =
  (specs: SpecOf<'shape'>[], context: Context): Constraint =>
  (board) => {
    const patterns = patternsOf(board, specs, context);
    // The neighbours of a cell that cannot be exact have to give way with it.
    const wishesLeft = new Uint8Array(board.cellCount).fill(1 + MOST_RETRIES);
    patterns.forEach(({ exact }, cell) => {
      if (board.test(cell, exact) !== 'no') return;
      for (const face of board.faces) if (board.neighbour(cell, face) >= 0) wishesLeft[board.neighbour(cell, face)] = 0;
    });
    function* wishesFor(cells: Iterable<number>): Generator<Wish> {
      for (const cell of cells) {
        if (wishesLeft[cell] === 0) continue;
        wishesLeft[cell]--;
        yield [cell, patterns[cell].exact];
      }
    }
    let wishes: Generator<Wish> | undefined = wishesFor(patterns.keys());
    let again: Generator<Wish> | undefined;
    // Once the grid has been full, a wish would undo what an edit or another constraint has changed on purpose.
    const stopWishing = (): undefined => {
      wishes = again = undefined;
    };
    return {
      wish: () => again?.next().value ?? wishes?.next().value,
      reopened(_, cells) {
        again = wishes && wishesFor(cells);
      },
      review: stopWishing,
      began: stopWishing,
      weigh(cell) {
        const { exact, costs, factors } = patterns[cell];
        if (board.test(cell, exact) === 'yes') return undefined;
        const candidates = board.candidates(cell);
        if (!factors.has(candidates)) {
          const least = Math.min(...candidates.tiles.map((tile) => costs[tile]));
          factors.set(
            candidates,
            Uint8Array.from(costs, (cost) => +(cost === least)),
          );
        }
        return factors.get(candidates);
      },
    };
  };

export const shape: Definition<'shape'> = {
  title: 'Shape',
  needs: 'corners',
  fields: { material: required({ input: 'material', label: 'Material', read: text }, ''), ...AREA_FIELDS },
  describe: (spec) => capitalised(`${spec.material} ${describeArea(spec)}`),
  isSoft: () => true,
  build(specs, context) {
    const materials = new Set(context.table.prototypes.flatMap(({ corners = [] }) => corners));
    if (materials.size === 0) throw new InputError('"shape" needs a kit whose modules name their corners.');
    for (const { material } of specs)
      if (!materials.has(material))
        throw new InputError(`The kit has no material "${material}".${didYouMean(material, materials)}`);
    return [shapes(specs, context)];
  },
};
