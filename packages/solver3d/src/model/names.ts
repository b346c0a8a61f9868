import { InputError } from '../errors.ts';
import { cellIndex, isWithin, type Vec3 } from '../grid/places.ts';
import { pushTo } from './counts.ts';
import { didYouMean } from './nearest.ts';
import type { Prototype, Table } from './table.ts';

const namesOf = ({ module, tags = [] }: Prototype): string[] => [module, ...tags.map((tag) => `#${tag}`)];

/** By tile, the prototype that it shows. */
export const prototypesByTile = ({ prototypes, shows }: Table): Prototype[] =>
  shows?.map((index) => prototypes[index]) ?? prototypes;

export function tilesWhere(table: Table, test: (prototype: Prototype, tile: number) => unknown): number[] {
  const shown = prototypesByTile(table);
  return [...shown.keys()].filter((tile) => test(shown[tile], tile));
}

const indices = new WeakMap<Prototype[], { modules: Map<string, number[]>; tags: Map<string, number[]> }>();

/** The tiles by module, and by `#tag` in lower case. A recipe may name hundreds, so a table is gone through once. */
function indexOf(table: Table): NonNullable<ReturnType<typeof indices.get>> {
  const known = indices.get(table.prototypes);
  if (known) return known;
  const index = { modules: new Map<string, number[]>(), tags: new Map<string, number[]>() };
  for (const [tile, { module, tags = [] }] of prototypesByTile(table).entries()) {
    pushTo(index.modules, module, tile);
    for (const tag of new Set(tags.map((each) => each.toLowerCase()))) pushTo(index.tags, `#${tag}`, tile);
  }
  indices.set(table.prototypes, index);
  return index;
}

/** The tiles of a module, or of every module with a `#tag`. */
export function tilesNamed(table: Table, name: string): number[] {
  const { modules, tags } = indexOf(table);
  const tiles = [...(modules.get(name) ?? tags.get(name.toLowerCase()) ?? [])];
  if (tiles.length === 0)
    throw new InputError(
      `The kit has no ${name.startsWith('#') ? 'tag' : 'module'} "${name}".${didYouMean(name, new Set(table.prototypes.flatMap(namesOf)))}`,
    );
  return tiles;
}

/** By tile, the product of the factors that name it. */
export function factorsOf(table: Table, byName: Record<string, number> = {}): number[] {
  const factors = table.rules.weights.map(() => 1);
  for (const [name, factor] of Object.entries(byName))
    for (const tile of tilesNamed(table, name)) factors[tile] *= factor;
  return factors;
}

/** The index of a cell that a recipe names. */
export function cellNamed(size: Vec3, at: Vec3, what = 'cell'): number {
  if (!isWithin(size, at))
    throw new InputError(`The ${what} ${at.join(', ')} lies outside the grid of ${size.join('x')}.`);
  return cellIndex(size, ...at);
}
