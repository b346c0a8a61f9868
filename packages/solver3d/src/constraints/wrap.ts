import { AXES } from '../model/recipe.ts';
import type { Definition } from './definition.ts';
import { choices, required } from './fields.ts';
import { listed } from './words.ts';

export const wrap: Definition<'wrap'> = {
  title: 'Wrap round',
  fields: { axes: required(choices('Along', AXES), ['x', 'z']) },
  describe: ({ axes }) => `Wraps round along ${listed(axes)}`,
  needsRows: ({ axes }) => axes.some((axis) => axis !== 'y'),
  // It is the shape of the lattice, and there is nothing to watch.
  build: () => [],
};
