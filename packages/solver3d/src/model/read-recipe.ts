import type { Box } from '../grid/places.ts';
import { byFace } from './faces.ts';
import { checkSize } from './limits.ts';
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
} from './readers.ts';
import { AXES, type ConstraintSpec, type Pin, type Recipe } from './recipe.ts';
import { ORDERS } from './rules.ts';
import { formatSocket, parseSocket } from './sockets.ts';

const label: Reader<string> = (value, path) =>
  formatSocket(parseSocket(text(value, path)) ?? refuse(path, 'a socket label such as 2s, 3, 3f or 7_0', value));

const modules = list(text);
const weights = record(number(0));
const axis = oneOf(AXES);
const type = text;

const CONSTRAINTS: Record<ConstraintSpec['type'], Reader<unknown>> = {
  connected: object({ type, loops: flag }),
  path: object({ type, cells: list(triple()) }, 'cells'),
  count: object({ type, modules, min: whole(0), max: whole(0) }, 'modules'),
  separation: object({ type, modules, distance: whole(0) }, 'modules', 'distance'),
  run: object({ type, modules, axis, max: whole(0) }, 'modules', 'axis', 'max'),
  symmetry: object({ type, axis: oneOf(['x', 'z']) }, 'axis'),
  share: object({ type, modules, target: number(0, 1) }, 'modules', 'target'),
  wrap: object({ type, axes: list(axis) }, 'axes'),
  region: object({
    type,
    box: object<Box>({ at: triple(), size: triple(1) }, 'at', 'size'),
    height: list(whole(0), 2),
    noise: object(
      { scale: number(1), min: number(0, 1), max: number(0, 1), seed: whole(), fade: number(0, 1) },
      'scale',
    ),
    radius: list(number(0), 2),
    allow: modules,
    forbid: modules,
    weights,
  }),
};

const constraint: Reader<ConstraintSpec> = (value, path) => {
  const fields = Object.fromEntries(entriesOf(value, path));
  const kind = oneOf(Object.keys(CONSTRAINTS) as ConstraintSpec['type'][])(fields.type, `${path}.type`);
  return CONSTRAINTS[kind]({ ...fields, type: kind }, path) as ConstraintSpec;
};

const recipe = object<Recipe>({
  size: triple(1),
  seed: whole(),
  order: oneOf(ORDERS),
  border: object(byFace(() => label)),
  pins: list(
    object<Pin>({ at: triple(), module: text, turn: whole(0, 3), mirrored: flag, part: triple(0) }, 'at', 'module'),
  ),
  constraints: list(constraint),
  weights,
  groundFirst: flag,
  ignoreWeights: flag,
  start: oneOf(['random', 'middle', 'scattered']),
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
