import { InputError } from '../errors.ts';
import { didYouMean } from './nearest.ts';
import type { Table } from './table.ts';

/**
 * What a kit's corners are made of. A material is `empty`, as air is, if it fills a module that has no model, or the
 * kit's blank one.
 */
export function materialsOf({ prototypes, blank }: Table): { names: string[]; empty: string[] } {
  const blanks = prototypes.filter(
    ({ module, model, corners }) => (module === blank || model === undefined) && new Set(corners).size === 1,
  );
  const [names, empty] = [prototypes, blanks].map((some) => [...new Set(some.flatMap(({ corners = [] }) => corners))]);
  return { names, empty };
}

/** Refuses a kit without corners, which `user` needs, and a material that the kit lacks. */
export function checkMaterials(table: Table, materials: string[], user: string): void {
  const { names } = materialsOf(table);
  if (names.length === 0) throw new InputError(`${user} needs a kit whose modules name their corners.`);
  for (const material of materials)
    if (!names.includes(material))
      throw new InputError(`The kit has no material "${material}".${didYouMean(material, names)}`);
}
