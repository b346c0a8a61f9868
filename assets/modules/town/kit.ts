import { byFace } from '../modelling/box.ts';
import { COLORS, type KitDesign, materialsOf } from '../modelling/index.ts';
import { church } from './church.ts';
import { gardens } from './gardens.ts';
import { harbour } from './harbour.ts';
import { houses } from './houses.ts';
import { offshore } from './offshore.ts';
import { piers } from './perches.ts';
import { quays } from './quays.ts';
import { presets, recipe } from './recipes.ts';
import { squares } from './squares.ts';
import { stairs } from './stairs.ts';
import { CELL, PALETTE, STOREY, TIDE } from './style.ts';
import { terraces } from './terraces.ts';
import { tower } from './tower.ts';

/** The states of a top or a bottom that are masonry. */
const SOLID = ['ground', 'quay', 'wharf', 'bastion', 'terrace'];

export default {
  cellSize: [CELL, STOREY, CELL],
  modules: [
    { name: 'air', faces: byFace(() => 'air'), flags: ['airborne', 'roof'], weight: 1 },
    ...harbour,
    ...piers,
    ...quays,
    ...terraces,
    ...stairs,
    ...squares,
    ...gardens,
    church,
    ...tower,
    ...offshore,
    ...houses,
  ],
  cornersOf: (module) => materialsOf(module, SOLID, 'sea'),
  glowing: [COLORS.glow],
  blank: 'air',
  surround: { color: PALETTE.sea, height: TIDE, water: true },
  recipe,
  presets,
} satisfies KitDesign;
