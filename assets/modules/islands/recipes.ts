import type { ConstraintSpec } from '#model';
import type { RecipeDesign } from '../modelling/index.ts';
import { band, type Relief, region, reliefOf } from './relief.ts';

/** One field of noise runs from deep forest, by its fringe and open meadow, to the village. */
interface Cover {
  /** The noise at which the forest ends. */
  forest: number;
  /** The noise at which the village begins. */
  village: number;
}

function coverOf({ forest, village }: Cover): ConstraintSpec[] {
  const field = { scale: 4.5, seed: 3 };
  return [
    region(band(field, 0, forest), { '#pines': 300, '#stairs': 4, '#bridge': 4 }),
    region(band(field, forest, forest + 0.07), { '#grove': 100 }),
    region({ height: [0, 2], ...band(field, village, 1) }, { '#village': 40, '#path': 2 }),
  ];
}

const apart = (distance: number, ...modules: string[]): ConstraintSpec => ({ type: 'separation', modules, distance });

const recipeOf = (relief: Relief, cover: Cover): RecipeDesign => ({
  size: [30, 6, 30],
  order: 'scanline',
  constraints: [
    ...reliefOf(relief),
    ...coverOf(cover),
    // A map wants its landmarks, and can keep them apart. An endless world leaves out both, and has them rarely.
    region({ radius: [0, 2] }, { '#landmark': 3, lighthouse: 4 }),
    apart(36, 'lighthouse'),
    apart(10, 'spring'),
    apart(7, 'windmill', 'watchtower', 'chapel', 'stone-circle'),
    apart(7, 'jetty-end'),
    apart(6, 'rope-bridge-span'),
  ],
});

export const recipe: RecipeDesign = {
  ...recipeOf(
    { scale: 5.2, seaLevel: 0.525, terrace: 0.08, cliffs: 0.42, straits: 0.13 },
    { forest: 0.41, village: 0.56 },
  ),
  // The islands that the studio opens on.
  seed: 130,
};

export const presets: Record<string, RecipeDesign> = {
  fjords: recipeOf(
    { scale: 8, seaLevel: 0.42, terrace: 0.07, cliffs: 0.9, straits: 0.12 },
    { forest: 0.48, village: 0.66 },
  ),
  lowlands: recipeOf(
    { scale: 7, seaLevel: 0.44, terrace: 0.22, cliffs: 0.2, straits: 0.07 },
    { forest: 0.28, village: 0.52 },
  ),
  skerries: recipeOf(
    { scale: 3.5, seaLevel: 0.6, terrace: 0.06, cliffs: 0.55, straits: 0.12 },
    { forest: 0.4, village: 0.6 },
  ),
};
