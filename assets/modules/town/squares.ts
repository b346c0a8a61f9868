import { allCorners, bench, join, type ModuleDesign, tree } from '../modelling/index.ts';
import { lawn, onGround, paving } from './paving.ts';
import { STREET } from './style.ts';

const open = onGround(allCorners('street'));

export const squares: ModuleDesign[] = [
  { name: 'street', model: paving(1), ...open, weight: 4, tags: ['street'] },
  {
    name: 'square-tree',
    model: join(paving(2), lawn(2.2), tree(6).move(0, STREET, 0), bench().move(0, STREET, 1.5)),
    ...open,
    weight: 2,
    tags: ['square'],
  },
];
