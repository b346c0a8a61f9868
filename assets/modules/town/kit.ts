import { byFace } from '#model';
import type { KitDesign } from '../modelling/index.ts';
import { gardens } from './gardens.ts';
import { harbour } from './harbour.ts';
import { houses } from './houses.ts';
import { quays } from './quays.ts';
import { squares } from './squares.ts';
import { CELL, PALETTE, STOREY, TIDE } from './style.ts';
import { terraces } from './terraces.ts';

export default {
  cellSize: [CELL, STOREY, CELL],
  modules: [
    { name: 'air', faces: byFace(() => 'air'), flags: ['airborne', 'roof'], weight: 10 },
    ...harbour,
    ...quays,
    ...terraces,
    ...squares,
    ...gardens,
    ...houses,
  ],
  blank: 'air',
  surround: { color: PALETTE.sea, height: TIDE },
  recipe: { size: [20, 8, 20], order: 'scanline' },
  presets: {},
} satisfies KitDesign;
