import * as z from 'zod/mini';
import {
  byKey,
  cellCount,
  checkSize,
  type Grid,
  gridOf,
  InputError,
  MARK_KINDS,
  type Rules,
  readPlan,
  type Table,
  type World,
} from '#model';
import { readRecipe, tableOf } from '#solver3d';
import { dressingOf, spots, transform } from './dressing.ts';
import {
  byFaces,
  chance,
  checkFormat,
  face,
  fields,
  gridName,
  list,
  named,
  number,
  oneOf,
  parse,
  text,
  turn,
  vector,
  weight,
  whole,
  yesOrNo,
} from './fields.ts';
import { isRecord, within } from './json.ts';
import { cellSize, pivot, recipesOf, socketTable, surround, tileSize } from './kit-json.ts';
import { checkModuleCount } from './limits.ts';
import { misspeltKeys } from './misspelt.ts';

const prototype = fields(
  {
    module: text,
    turns: list(turn).check(z.refine(({ length }) => length > 0, 'at least one turn')),
    mirrored: yesOrNo,
    sockets: byFaces(text),
    corners: list(text),
    walkable: list(face),
    tags: list(text),
    model: text,
    color: text,
    alternatives: z.array(z.object({ model: text, weight }, 'an object'), 'a list'),
    pieces: z.array(fields({ model: text, ...transform }, 'model'), 'a list'),
    props: z.array(fields({ model: text, ...transform, chance }, 'model', 'chance'), 'a list'),
    spots,
    offset: vector(number('a number')),
    size: vector(whole(1)),
    part: vector(whole(0)),
  },
  'module',
  'turns',
);

const tableFields = fields(
  {
    grid: gridName,
    prototypes: z.array(prototype, 'a list'),
    cellSize,
    pivot,
    models: text,
    shows: z.array(whole(0), 'a list'),
    voxels: yesOrNo,
    sockets: socketTable,
    tileSize,
    dressing: dressingOf({ model: text }, {}),
    blank: text,
    surround,
  },
  'prototypes',
);

const entry = fields({ module: text, turn, mirrored: yesOrNo, part: vector(whole(0)) }, 'module', 'turn');
const integer = number('a whole number', Number.isSafeInteger);
const worldFields = fields(
  {
    grid: gridName,
    size: vector(whole(1)),
    seed: integer,
    palette: z.array(entry, 'a list'),
    tableHash: text,
    origin: vector(integer),
    marks: z.array(
      fields({ kind: oneOf(MARK_KINDS), at: vector(whole(0)), id: whole(0), model: text }, 'kind', 'at'),
      'a list',
    ),
  },
  'size',
  'seed',
  'palette',
);

/** A list of whole numbers below `count`. These run to millions, so the schema sees only a list that fails a plain loop. */
function indices(value: unknown, count: number, where: string): number[] {
  const isClean = Array.isArray(value) && value.every((index) => index === index >>> 0 && index < count);
  return isClean ? value : parse(z.array(whole(0, count - 1), 'a list'), value, where);
}

function readRules(data: unknown, where: string): Rules {
  const count = isRecord(data) && Array.isArray(data.weights) ? data.weights.length : 0;
  checkModuleCount(where, count, 'tiles');
  const { forwardFaces, faces } = gridOf(parse(fields({ grid: gridName }), data, where));
  const perTile = z.array(z.unknown(), 'a list').check(z.length(count, `one list for each of the ${count} tiles`));
  const schema = z.object(
    {
      grid: z.optional(gridName),
      weights: z.array(weight, 'a list').check(z.minLength(1, 'at least one tile')),
      allowed: z.object(
        byKey(forwardFaces, () => perTile),
        'an object',
      ),
      boundary: z.optional(named(z.array(whole(0, count - 1), 'a list'), oneOf(faces))),
      between: z.optional(z.array(whole(0, count - 1), 'a list')),
    },
    'an object',
  );
  const { allowed, ...rest } = parse(schema, data, where);
  const [slip] = misspeltKeys(data as object, Object.keys(schema.shape));
  if (slip) throw new InputError(`${where}: ${slip}`);
  const rows = (side: keyof typeof allowed): number[][] =>
    allowed[side].map((row, tile) => indices(row, count, `${where}, allowed, ${side}, ${tile}`));
  return { ...rest, allowed: byKey(forwardFaces, rows) };
}

function checkTurns(grid: Grid, turns: number[], where: string): void {
  for (const each of turns) if (!grid.turns.includes(each)) parse(whole(0, grid.turns.length - 1), each, where);
}

const isRules = (data: unknown): boolean =>
  isRecord(data) && !('format' in data) && ('allowed' in data || 'weights' in data);

/** Whether parsed JSON is meant as a table or as bare rules, rather than as a kit. */
export const isTableOrRules = (data: unknown): boolean =>
  isRules(data) || (isRecord(data) && (data.format === 'mortise-table' || 'prototypes' in data));

/** Checks parsed JSON as a table, or as bare rules, for which it makes one. `file` is for messages. */
export function readTable(data: unknown, file = 'The table'): Table {
  if (isRules(data)) return tableOf(readRules(data, file));
  checkFormat(data, 'mortise-table', file);
  const rules = readRules((data as Table).rules, `${file}, rules`);
  const table = {
    ...parse(tableFields, data, file),
    format: 'mortise-table',
    version: 1,
    ...recipesOf(data, file),
    rules,
  } as Table;
  const tiles = table.shows ? indices(table.shows, table.prototypes.length, `${file}, shows`) : table.prototypes;
  if (tiles.length !== rules.weights.length)
    throw new InputError(`${file}: it has ${tiles.length} prototypes, but rules for ${rules.weights.length}.`);
  const grid = gridOf(table);
  if (grid !== gridOf(rules))
    throw new InputError(`${file}: its grid is ${grid.name}, but that of its rules is ${gridOf(rules).name}.`);
  for (const [tile, { turns, corners, spots = [] }] of table.prototypes.entries()) {
    const where = `${file}, prototypes, ${tile}`;
    checkTurns(grid, turns, `${where}, turns`);
    for (const name of spots.flatMap(({ dressing }) => dressing))
      if (!Object.hasOwn(table.dressing ?? {}, name))
        throw new InputError(`${where}, spots: there is no dressing "${name}".`);
    if (corners && corners.length !== 2 * grid.corners.length)
      throw new InputError(`${where}, corners: expected ${2 * grid.corners.length}, but found ${corners.length}.`);
  }
  return table;
}

/** Checks parsed JSON as a world. `file` is for messages. */
export function readWorld(data: unknown, file = 'The world'): World {
  checkFormat(data, 'mortise-world', file);
  const world = { cells: [], ...parse(worldFields, data, file), format: 'mortise-world', version: 1 } as World;
  within(file, () => checkSize(world.size));
  checkTurns(
    gridOf(world),
    world.palette.map((each) => each.turn),
    `${file}, palette, turn`,
  );
  const cells = indices(world.cells, world.palette.length, `${file}, cells`);
  if (cells.length !== cellCount(world.size))
    throw new InputError(`${file}: it lists ${cells.length} cells, but its size needs ${cellCount(world.size)}.`);
  const plan = world.plan && within(file, () => readPlan(world.plan, 'plan'));
  if (plan && (plan.quads.length !== world.size[0] || world.size[2] !== 1))
    throw new InputError(`${file}: its plan needs the size ${plan.quads.length}x${world.size[1]}x1.`);
  return {
    ...world,
    ...(plan && { plan }),
    cells,
    ...(world.recipe !== undefined && { recipe: within(file, () => readRecipe(world.recipe)) }),
  };
}
