import { readerOf } from '../constraints/fields.ts';
import { CONSTRAINT_TYPES, definitionOf } from '../constraints/registry.ts';
import { byKey, MAP_SIDES } from '../grid/faces.ts';
import { checkSize } from '../model/limits.ts';
import { readPlan } from '../model/read-plan.ts';
import {
  entriesOf,
  flag,
  list,
  number,
  object,
  oneOf,
  type Reader,
  record,
  refuse,
  text,
  triple,
  whole,
} from '../model/readers.ts';
import type { ConstraintSpec, Pin, Recipe } from '../model/recipe.ts';
import { ORDERS } from '../model/rules.ts';
import { formatSocket, parseSocket } from '../model/sockets.ts';

/** The last turn of a hexagon, which has the most. The kit says whether a module has it. */
const LAST_TURN = 5;

const label: Reader<string> = (value, path) =>
  formatSocket(parseSocket(text(value, path)) ?? refuse(path, 'a socket label such as 2s, 3, 3f or 7_0', value));

const constraint: Reader<ConstraintSpec> = (value, path) => {
  const { type: typed, ...keys } = Object.fromEntries(entriesOf(value, path));
  const type = oneOf(CONSTRAINT_TYPES)(typed, `${path}.type`);
  return { type, ...readerOf<object>(definitionOf(type).fields)(keys, path) } as ConstraintSpec;
};

const recipe = object<Recipe>({
  size: triple(1),
  plan: (value, path) => (typeof value === 'string' ? oneOf(['organic']) : readPlan)(value, path),
  seed: whole(),
  order: oneOf(ORDERS),
  border: object(byKey(MAP_SIDES, () => label)),
  pins: list(
    object<Pin>(
      { at: triple(), module: text, turn: whole(0, LAST_TURN), mirrored: flag, part: triple(0) },
      'at',
      'module',
    ),
  ),
  constraints: list(constraint),
  weights: record(number(0)),
  groundFirst: flag,
  ignoreWeights: flag,
  start: oneOf(['random', 'middle', 'scattered', ...MAP_SIDES]),
  randomness: number(0, 1),
  closedEdges: flag,
  pruneSmallerRegions: flag,
});

/**
 * Checks a recipe as people type it, with numbers in quotes and words in any case, and gives its clean form.
 * Throws an `InputError` that names the key, after `path`.
 */
export function readRecipe(value: unknown, path = 'recipe'): Recipe {
  const clean = recipe(value, path);
  if (clean.size) checkSize(clean.size);
  return clean;
}
