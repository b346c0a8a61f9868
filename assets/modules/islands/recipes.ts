import type { ConstraintSpec } from '#model';
import { apart, band, open, type RecipeDesign, region, shape } from '../modelling/index.ts';

/** One field of noise, cut at rising heights. */
interface Relief {
  /** About how wide an island is, in cells. */
  scale: number;
  /** The noise, from 0 to 1, at the shore. */
  seaLevel: number;
  /** How much more of it raises each terrace. */
  terrace: number;
  /** About how much of the coast is cliff, from 0 to 1. */
  cliffs: number;
  /** The width of the straits that part one island from the next, in noise. */
  straits: number;
}

/** The noise sinks over this outer part of the map, so that no coast runs along its edge. */
const FADE = 0.42;
/** How far below sea level the shallows reach. */
const SHELF = 0.11;
const TERRACES = [1, 2, 3, 4];

function reliefOf({ scale, seaLevel, terrace, cliffs, straits }: Relief): ConstraintSpec[] {
  const ground = { scale, fade: FADE };
  const strait = band({ scale: Math.round(scale * 1.3), seed: 2 }, 0.5 - straits / 2, 0.5 + straits / 2);
  return [
    ...open('shallows'),
    { type: 'shape', material: 'land', height: [0, 1], ...band(ground, seaLevel) },
    // Where a second field is high the coast is a beach, and elsewhere a cliff.
    shape('air', 1, band({ scale, seed: 1 }, cliffs)),
    ...TERRACES.map((level) => shape('land', level, band(ground, seaLevel + terrace * level))),
    // A contour of a third winds through the land.
    { type: 'shape', material: 'air', ...strait },
    shape('shallows', 0, strait),
    shape('sea', 0, band(ground, 0, seaLevel - SHELF)),
    // Even a small map has its island.
    shape('shallows', 0, { radius: [0.2, 0.45], ...band(ground, 0, seaLevel) }),
    shape('land', 0, { radius: [0, 0.2] }),
    region(strait, { '#bridge': 25, '#jetty': 3 }),
  ];
}

/** A field of noise runs from forest, by its fringe and open meadow, to the village. */
const coverOf = (forest: number, village: number, field = { scale: 4.5, seed: 3 }): ConstraintSpec[] => [
  region(band(field, 0, forest), { '#pines': 300, '#stairs': 4, '#bridge': 4 }),
  region(band(field, forest, forest + 0.07), { '#grove': 100 }),
  region({ height: [0, 2], ...band(field, village) }, { '#village': 40, '#path': 2 }),
];

const recipeOf = (relief: Relief, forest: number, village: number): RecipeDesign => ({
  size: [30, 6, 30],
  order: 'scanline',
  constraints: [
    ...reliefOf(relief),
    ...coverOf(forest, village),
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
  ...recipeOf({ scale: 5.2, seaLevel: 0.48, terrace: 0.1, cliffs: 0.42, straits: 0.1 }, 0.41, 0.56),
  // The islands that the studio opens on.
  seed: 3,
};

export const presets: Record<string, RecipeDesign> = {
  fjords: recipeOf({ scale: 8, seaLevel: 0.38, terrace: 0.07, cliffs: 0.9, straits: 0.08 }, 0.48, 0.66),
  lowlands: recipeOf({ scale: 7, seaLevel: 0.38, terrace: 0.24, cliffs: 0.2, straits: 0.05 }, 0.28, 0.52),
  skerries: recipeOf({ scale: 3.5, seaLevel: 0.55, terrace: 0.07, cliffs: 0.55, straits: 0.08 }, 0.4, 0.6),
};
