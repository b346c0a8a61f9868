import { definitionOf } from '../constraints/registry.ts';
import { cellCount, type Vec3 } from '../grid/places.ts';
import type { SettledRecipe } from '../model/recipe.ts';
import type { Trials } from './trials.ts';

const MOST_EXTRA_LAYERS = 16;
/** By how much the sides of a map are lengthened, in turn. */
const WIDENINGS = [1.5, 2, 3, 4, 6];
/** A larger map than this is not tried. */
const MOST_CELLS = 2 ** 19;

/** A size at which a failed recipe has room, and the words for it. */
export interface Room {
  size: Vec3;
  text: string;
}

/** Of a recipe that asks for so many or so long, a wider map on which it is solved. */
export function findWiderMap(recipe: SettledRecipe, trials: Trials): Room | undefined {
  const {
    size: [x, y, z],
    constraints = [],
  } = recipe;
  if (recipe.plan || !constraints.some((spec) => definitionOf(spec.type).needsRoom?.(spec))) return undefined;
  // Each side grows by an even number, since a mirror or a wrap may care whether it is odd.
  const widened = (side: number, factor: number): number => side + 2 * Math.ceil((side * (factor - 1)) / 2);
  const size = WIDENINGS.map((factor): Vec3 => [widened(x, factor), y, widened(z, factor)]).find(
    (each) => cellCount(each) <= MOST_CELLS && trials.isSolved({ ...recipe, size: each }),
  );
  return (
    size && {
      size,
      text: `The map of ${recipe.size.join('x')} is too small for that. One of ${size.join('x')} has room.`,
    }
  );
}

/** Of an impossible recipe, the fewest layers with which it is no longer so. */
export function findTallerMap(recipe: SettledRecipe, trials: Trials): Room | undefined {
  const [x, y, z] = recipe.size;
  const size = Array.from({ length: MOST_EXTRA_LAYERS }, (_, extra): Vec3 => [x, y + 1 + extra, z]).find(
    (each) => cellCount(each) <= MOST_CELLS && trials.isImpossible({ ...recipe, size: each }) === false,
  );
  return (
    size && {
      size: (recipe.askedSize ?? size).with(1, size[1]) as Vec3,
      text: `That needs at least ${size[1]} layers, and the map has ${y}.`,
    }
  );
}
