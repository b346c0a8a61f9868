// Areas are given by their distance from the middle of the map, so that each recipe suits any size.
import type { Area, ConstraintSpec } from '#model';
import { apart, band, open, type RecipeDesign, region, shape } from '../modelling/index.ts';

const land = (area: Area): ConstraintSpec => ({ type: 'shape', material: 'land', height: [0, 1], ...area });

const water = (area: Area): ConstraintSpec[] => [shape('sea', 0, area), shape('air', 1, area)];

/** A round island with bays, and a canal where a second field of noise is middling. An endless town keeps both. */
const island = (canal: number): ConstraintSpec[] => [
  ...open('sea'),
  land({}),
  ...water(band({ scale: 5 }, 0.74)),
  ...water(band({ scale: 8, seed: 1 }, 0.5 - canal / 2, 0.5 + canal / 2)),
  ...water({ radius: [0.78, 2], ...band({ scale: 4, seed: 2 }, 0.58) }),
  ...water({ radius: [0.95, 2] }),
];

/** Terraces one on another, each out to its radius. */
const hill = (...radii: number[]): ConstraintSpec[] => [
  land({ radius: [0, Number((radii[0] + 0.14).toFixed(2))] }),
  ...radii.map((radius, tier) => shape('land', tier + 2, { radius: [0, radius] })),
];

const landmarks = (radius: number): ConstraintSpec[] => [
  region({ radius: [0, radius] }, { church: 400, 'tower-gate': 12 }),
  region({ radius: [radius, 2] }, { church: 0.001 }),
  region({ radius: [1.15, 2] }, { lighthouse: 0, sailboat: 0.3 }),
  { type: 'count', modules: ['church'], max: 1 },
  { type: 'count', modules: ['lighthouse'], max: 1 },
  apart(12, 'tower-gate'),
  apart(5, 'fountain', 'monument'),
];

/** No storey above this layer. */
const skyline = (layer: number, radius: [number, number] = [0, 2]): ConstraintSpec => ({
  type: 'region',
  height: [layer + 1, 1000],
  radius,
  forbid: ['#storey', '#arch'],
});

// Scanline order packs the blocks tightly.
const town = (
  size: RecipeDesign['size'],
  constraints: ConstraintSpec[],
  weights?: RecipeDesign['weights'],
): RecipeDesign => ({
  size,
  order: 'scanline',
  groundFirst: true,
  constraints: [{ type: 'connected' }, ...constraints],
  weights: { '#ground-floor': 3, bridge: 6, ...weights },
});

export const recipe: RecipeDesign = {
  ...town([22, 8, 22], [...island(0.08), ...hill(0.36), ...landmarks(0.35), skyline(5), skyline(3, [0.7, 2])]),
  // The town that the studio opens on.
  seed: 101,
};

export const presets: Record<string, RecipeDesign> = {
  lagoon: town([24, 8, 24], [...island(0.09), ...landmarks(0.4), skyline(4), skyline(3, [0.6, 2])]),
  citadel: town(
    [26, 10, 26],
    [...island(0.06), ...hill(0.6, 0.28), ...landmarks(0.35), skyline(7), skyline(5, [0.4, 2])],
  ),
  village: town([16, 8, 16], [...island(0.03), land({ radius: [0, 0.6] }), ...landmarks(0.4), skyline(2)], {
    '#garden': 3.5,
  }),
};
