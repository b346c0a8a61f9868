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
