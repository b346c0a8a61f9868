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

function recipeOf({ scale, fade, ...levels }: Relief, forest: number): RecipeDesign {
  const shapes = Object.entries(levels).map(
    ([material, min]): ConstraintSpec => ({ type: 'shape', material, noise: { scale, fade, min } }),
  );
  return {
    size: [26, 1, 30],
    beyond: 'open',
    constraints: [
      { type: 'shape', material: 'sea' },
      // However low the noise, there is land in the middle.
      { type: 'shape', material: 'lowland', radius: [0, 0.45] },
      ...shapes,
      {
        type: 'region',
        noise: { scale, fade, min: Number((levels.upland + MOOR).toFixed(3)) },
        weights: { '#mountain': 100 },
      },
      { type: 'region', noise: { scale: 3.5, seed: 1, max: forest }, weights: { '#wood': 300 } },
      { type: 'region', noise: { scale: 3.5, seed: 1, min: 0.53 }, weights: { '#farm': 10, '#village': 30 } },
      { type: 'cluster', modules: ['#farm'], near: ['#village'], factor: 6 },
      // Roads and rivers would otherwise carry land out to sea with them.
      {
        type: 'region',
        radius: [0.6, 2],
        noise: { scale, fade, max: Number((levels.lowland * 0.7).toFixed(3)) },
        forbid: ['#road', '#river'],
      },
      { type: 'share', modules: ['#river'], target: 0.04 },
      { type: 'share', modules: ['#road'], target: 0.07 },
      { type: 'connected' },
      { type: 'separation', modules: ['#spring'], distance: 5 },
      { type: 'separation', modules: ['#harbour'], distance: 8 },
      { type: 'count', modules: ['castle'], max: 1 },
    ],
  };
}

export const recipe: RecipeDesign = recipeOf({ scale: 7, fade: 0.6, lowland: 0.2, hill: 0.42, upland: 0.58 }, 0.38);

export const presets: Record<string, RecipeDesign> = {
  highlands: recipeOf({ scale: 8, fade: 0.45, lowland: 0.14, hill: 0.32, upland: 0.52 }, 0.44),
  lakes: recipeOf({ scale: 7, lowland: 0.36, hill: 0.58, upland: 0.76 }, 0.4),
};
