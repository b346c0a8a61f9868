import type { ConstraintSpec } from '#model';
import type { RecipeDesign } from '../modelling/index.ts';
import { type Relief, region, reliefOf } from './relief.ts';

/** One field of noise runs from deep forest, by its fringe and open meadow, to the village. */
function coverOf(forest: number, village: number): ConstraintSpec[] {
  const field = { scale: 5, seed: 3 };
  return [
    region({ noise: { ...field, max: forest } }, { '#pines': 300 }),
    region({ noise: { ...field, min: forest, max: Number((forest + 0.06).toFixed(2)) } }, { '#grove': 100 }),
    region({ height: [0, 2], noise: { ...field, min: village } }, { '#village': 40, '#path': 3 }),
  ];
}

const recipeOf = (relief: Relief, forest: number, village: number): RecipeDesign => ({
  size: [30, 6, 30],
  order: 'scanline',
  constraints: [
    ...reliefOf(relief),
    ...coverOf(forest, village),
    { type: 'separation', modules: ['lighthouse'], distance: 30 },
    { type: 'separation', modules: ['jetty-end'], distance: 7 },
    { type: 'separation', modules: ['spring'], distance: 10 },
    { type: 'separation', modules: ['rope-bridge-span'], distance: 6 },
    { type: 'separation', modules: ['windmill', 'watchtower', 'chapel', 'stone-circle'], distance: 7 },
  ],
});

export const recipe = recipeOf({ scale: 6.5, seaLevel: 0.47, terrace: 0.1, cliffs: 0.46, straits: 0.12 }, 0.38, 0.57);

export const presets: Record<string, RecipeDesign> = {
  fjords: recipeOf({ scale: 8, seaLevel: 0.38, terrace: 0.06, cliffs: 0.9, straits: 0.12 }, 0.5, 0.68),
  lowlands: recipeOf({ scale: 8, seaLevel: 0.4, terrace: 0.24, cliffs: 0.2, straits: 0.08 }, 0.28, 0.5),
  skerries: recipeOf({ scale: 3.5, seaLevel: 0.56, terrace: 0.08, cliffs: 0.6, straits: 0.16 }, 0.4, 0.62),
};
