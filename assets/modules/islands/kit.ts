import type { KitDesign } from '../modelling/index.ts';
import { bridges } from './bridges.ts';
import { harbour } from './harbour.ts';
import { land } from './land.ts';
import { landmarks } from './landmarks.ts';
import { paths } from './paths.ts';
import { presets, recipe } from './recipes.ts';
import { sea } from './sea.ts';
import { stairs } from './stairs.ts';
import { CELL, PALETTE, TIDE, TIER } from './style.ts';
import { village } from './village.ts';
import { waterfalls } from './waterfalls.ts';

export default {
  cellSize: [CELL, TIER, CELL],
  modules: [...land, ...sea, ...village, ...paths, ...stairs, ...bridges, ...harbour, ...landmarks, ...waterfalls],
  blank: 'air',
  surround: { color: PALETTE.sea, height: TIDE, water: true },
  recipe,
  presets,
} satisfies KitDesign;
