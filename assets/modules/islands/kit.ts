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
  // Just under the water, which would otherwise flicker against it.
  surround: { color: PALETTE.sea, height: TIDE - 0.02 },
  recipe,
  presets,
} satisfies KitDesign;
