import * as z from 'zod/mini';
import { cellCount, checkSize, InputError, type Rules, type Table, type World } from '#model';
import { readRecipe, tableOf } from '#solver3d';
import { byFaces, checkFormat, face, fields, list, number, parse, text, vector, whole, yesOrNo } from './fields.ts';
import { isRecord, within } from './json.ts';
import { cellSize, chance, pivot, recipesOf, socketTable, surround, tileSize, weight } from './kit-json.ts';
import { checkModuleCount } from './limits.ts';
import { misspeltKeys } from './misspelt.ts';

const prototype = fields(
  {
    module: text,
    turns: list(whole(0, 3)).check(z.refine(({ length }) => length > 0, 'at least one turn')),
    mirrored: yesOrNo,
    sockets: byFaces(text),
    walkable: list(face),
    tags: list(text),
    model: text,
    alternatives: z.array(z.object({ model: text, weight }, 'an object'), 'a list'),
    props: z.array(z.object({ model: text, chance }, 'an object'), 'a list'),
    offset: vector(number('a number')),
    size: vector(whole(1)),
    part: vector(whole(0)),
  },
  'module',
  'turns',
);

const tableFields = fields(
  {
    prototypes: z.array(prototype, 'a list'),
    cellSize,
    pivot,
    models: text,
    sockets: socketTable,
    tileSize,
    blank: text,
    surround,
  },
  'prototypes',
);

const entry = fields({ module: text, turn: whole(0, 3), mirrored: yesOrNo, part: vector(whole(0)) }, 'module', 'turn');
const integer = number('a whole number', Number.isSafeInteger);
const worldFields = fields(
  {
    size: vector(whole(1)),
    seed: integer,
    palette: z.array(entry, 'a list'),
    tableHash: text,
    origin: vector(integer),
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
  const perTile = z.array(z.unknown(), 'a list').check(z.length(count, `one list for each of the ${count} tiles`));
  const schema = z.object(
    {
      weights: z.array(weight, 'a list').check(z.minLength(1, 'at least one tile')),
      allowed: z.object({ east: perTile, top: perTile, south: perTile }, 'an object'),
      boundary: z.optional(byFaces(z.array(whole(0, count - 1), 'a list'))),
      between: z.optional(z.array(whole(0, count - 1), 'a list')),
    },
    'an object',
  );
  const { allowed, ...rest } = parse(schema, data, where);
  const [slip] = misspeltKeys(data as object, Object.keys(schema.shape));
  if (slip) throw new InputError(`${where}: ${slip}`);
  const rows = (side: keyof typeof allowed): number[][] =>
    allowed[side].map((row, tile) => indices(row, count, `${where}, allowed, ${side}, ${tile}`));
  return { ...rest, allowed: { east: rows('east'), top: rows('top'), south: rows('south') } };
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
  if (table.prototypes.length !== rules.weights.length)
    throw new InputError(
      `${file}: it has ${table.prototypes.length} prototypes, but rules for ${rules.weights.length}.`,
    );
  return table;
}

/** Checks parsed JSON as a world. `file` is for messages. */
export function readWorld(data: unknown, file = 'The world'): World {
  checkFormat(data, 'mortise-world', file);
  const world = { cells: [], ...parse(worldFields, data, file), format: 'mortise-world', version: 1 } as World;
  within(file, () => checkSize(world.size));
  const cells = indices(world.cells, world.palette.length, `${file}, cells`);
  if (cells.length !== cellCount(world.size))
    throw new InputError(`${file}: it lists ${cells.length} cells, but its size needs ${cellCount(world.size)}.`);
  return {
    ...world,
    cells,
    ...(world.recipe !== undefined && { recipe: within(file, () => readRecipe(world.recipe)) }),
  };
}
