import type { ConstraintSpec } from '#model';
import type { RecipeDesign } from '../modelling/index.ts';

/** One field of noise, cut at rising heights. */
interface Relief {
  /** About how wide a range of hills is, in cells. */
  scale: number;
  /** The noise, from 0 to 1, at which each level begins. */
  lowland: number;
  hill: number;
  upland: number;
  /** The outer part of the map over which the land sinks into the sea. */
  fade?: number;
}

/** How far above the edge of the upland its mountains begin, in noise. */
const MOOR = 0.035;

function recipeOf({ scale, fade, ...levels }: Relief, forest: number, rivers: number): RecipeDesign {
  const shapes = Object.entries(levels).map(
    ([material, min]): ConstraintSpec => ({ type: 'shape', material, noise: { scale, fade, min } }),
  );
  return {
    size: [34, 1, 38],
    constraints: [
      { type: 'shape', material: 'sea' },
      ...shapes,
      {
        type: 'region',
        noise: { scale, fade, min: Number((levels.upland + MOOR).toFixed(3)) },
        weights: { '#mountain': 100 },
      },
      { type: 'region', noise: { scale: 4.5, seed: 1, max: forest }, weights: { '#wood': 300 } },
      {
        type: 'region',
        noise: { scale: 4.5, seed: 1, min: 0.55 },
        weights: { '#farm': 25, '#village': 25, '#road': 2 },
      },
      { type: 'connected' },
      { type: 'count', modules: ['#spring'], max: rivers },
      { type: 'count', modules: ['castle'], max: 1 },
    ],
  };
}

export const recipe: RecipeDesign = recipeOf(
  { scale: 11, fade: 0.45, lowland: 0.17, hill: 0.45, upland: 0.62 },
  0.4,
  6,
);

export const presets: Record<string, RecipeDesign> = {
  highlands: recipeOf({ scale: 9, fade: 0.4, lowland: 0.12, hill: 0.3, upland: 0.5 }, 0.46, 8),
  lakes: recipeOf({ scale: 9, lowland: 0.32, hill: 0.56, upland: 0.74 }, 0.42, 6),
};
