import type { KitDesign } from '../modelling/index.ts';
import { land } from './land.ts';
import { presets, recipe } from './recipes.ts';
import { rivers } from './rivers.ts';
import { roads } from './roads.ts';
import { CELL, PALETTE, SEA } from './style.ts';

/** Room for the mountains. */
const HEIGHT = 32;

export default {
  grid: 'hex',
  cellSize: [CELL, HEIGHT, CELL],
  modules: [...land, ...roads, ...rivers],
  surround: { color: PALETTE.sea, height: SEA.height, water: true },
  recipe,
  presets,
} satisfies KitDesign;
