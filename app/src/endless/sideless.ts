import { endlessRecipe } from '#endless';
import { isSide, MAP_SIDES, type Recipe, type Table } from '#model';
import { describeConstraint } from '#solver3d';
import { signature } from '../direct/recipe/current.ts';
import { counted } from '../ui/index.ts';

/** The recipe as an endless world can use it. Nothing is refused, since the view lists all that is left out. */
export const sideless = (table: Table, recipe: Recipe): Recipe => endlessRecipe({ ...table, recipe }, recipe);

/** In words, each demand of a recipe that an endless world leaves out. */
export function leftOut(table: Table, recipe: Recipe): string[] {
  const { constraints = [], pins = [], border, closedEdges, pruneSmallerRegions } = recipe;
  const kept = new Set(sideless(table, recipe).constraints?.map(signature));
  const bordered = MAP_SIDES.filter((side) => isSide(side) && border?.[side] !== undefined);
  return [
    ...constraints.filter((spec) => !kept.has(signature(spec))).map(describeConstraint),
    pins.length > 0 && counted(pins.length, 'pin'),
    bordered.length > 0 && `The border to the ${bordered.join(', ')}`,
    closedEdges && 'Closed edges',
    pruneSmallerRegions && 'One region',
  ].filter((words) => typeof words === 'string');
}
