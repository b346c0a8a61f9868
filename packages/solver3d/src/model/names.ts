import { cellIndex, isWithin, type Vec3 } from '../grid/places.ts';
import { InputError } from './errors.ts';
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

/** The tiles of a module, or of every module with a `#tag`. */
export function tilesNamed(table: Table, name: string): number[] {
  const tag = name.startsWith('#') && name.slice(1).toLowerCase();
  const tiles = tilesWhere(
    table,
    ({ module, tags }) => module === name || (tag && tags?.some((each) => each.toLowerCase() === tag)),
  );
  if (tiles.length === 0)
    throw new InputError(
      `The kit has no ${tag ? 'tag' : 'module'} "${name}".${didYouMean(name, new Set(table.prototypes.flatMap(namesOf)))}`,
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
