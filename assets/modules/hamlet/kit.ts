import type { ConstraintSpec } from '#model';
import { COLORS, type KitDesign, type RecipeDesign } from '../modelling/index.ts';
import { PALETTE } from '../town/style.ts';
import { blocks } from './blocks.ts';
import { dressing } from './dressing.ts';
import { CELL, STOREY, TIDE } from './style.ts';

const OPEN_SEA: ConstraintSpec = { type: 'shape', material: 'air' };

/** Quays within a radius, and on those, a storey wherever the noise passes the next of some levels. */
const village = (radius: number, ...levels: number[]): RecipeDesign => ({
  size: [22, 9, 22],
  plan: 'organic',
  constraints: [
    OPEN_SEA,
    { type: 'shape', material: 'house', height: [0, 0], radius: [0, radius * 1.3], noise: { scale: 5, min: 0.45 } },
    { type: 'shape', material: 'house', height: [0, 0], radius: [0, radius] },
    ...levels.map(
      (min, below): ConstraintSpec => ({
        type: 'shape',
        material: 'house',
        height: [below + 1, below + 1],
        radius: [0, radius],
        noise: { scale: 1.6, seed: 1, min },
      }),
    ),
    // Passages through the ground floor, which leave arches over them.
    { type: 'shape', material: 'air', height: [1, 1], noise: { scale: 1.2, seed: 2, min: 0.72 } },
  ],
});

export default {
  cellSize: [CELL, STOREY, CELL],
  modules: blocks,
  dressing,
  glowing: [COLORS.glow],
  surround: { color: PALETTE.sea, height: TIDE, water: true },
  recipe: village(0.42, 0.47, 0.53, 0.64, 0.74, 0.8),
  presets: {
    'open sea': { ...village(0), constraints: [OPEN_SEA] },
    city: village(0.6, 0.42, 0.46, 0.54, 0.63, 0.7, 0.76, 0.8),
  },
} satisfies KitDesign;
