import type { RecipeDesign } from '../modelling/index.ts';

// Scanline order settles the coast, then the streets, then each storey in turn, so that weights act as plain odds.
export const recipe: RecipeDesign = { size: [20, 8, 20], order: 'scanline' };

export const presets: Record<string, RecipeDesign> = {
  lagoon: { ...recipe, weights: { 'shore-nook': 2, '#terrace': 0 } },
  village: { ...recipe, weights: { '#garden': 3, '#storey': 0.3 } },
};
