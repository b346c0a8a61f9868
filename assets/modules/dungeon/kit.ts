import { byFace } from '../modelling/box.ts';
import { type KitDesign, materialsOf } from '../modelling/index.ts';
import { bridges } from './bridges.ts';
import { corridors } from './corridors.ts';
import { lakes } from './lakes.ts';
import { pits } from './pits.ts';
import { presets, recipe } from './recipes.ts';
import { rooms } from './rooms.ts';
import { stairs } from './stairs.ts';
import { CELL, GLOW, LAKE, PALETTE, STOREY } from './style.ts';
import { terrain } from './terrain.ts';

export default {
  cellSize: [CELL, STOREY, CELL],
  modules: [
    { name: 'air', faces: byFace(() => 'air'), flags: ['airborne', 'roof'] },
    ...lakes,
    ...terrain,
    ...rooms,
    ...pits,
    ...corridors,
    ...stairs,
    ...bridges,
  ],
  cornersOf: (module) => materialsOf(module, ['solid', 'headland'], module.tags?.includes('lava') ? 'lava' : 'water'),
  blank: 'air',
  glowing: Object.values(GLOW),
  surround: { color: PALETTE.lake, height: LAKE, water: true },
  recipe,
  presets,
} satisfies KitDesign;
