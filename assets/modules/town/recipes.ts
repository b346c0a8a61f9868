// Regions are given by their distance from the middle of the map, so that each recipe suits any size.
import type { ConstraintSpec } from '#model';
import type { RecipeDesign } from '../modelling/index.ts';

type Region = Omit<Extract<ConstraintSpec, { type: 'region' }>, 'type'>;

const region = (spec: Region): ConstraintSpec => ({ type: 'region', ...spec });

/** Makes each corner of a cell so many times as likely to be ground, given the modules that have 0, 1, 2... such. */
const leaning = (odds: number, byCorners: string[][]): Record<string, number> =>
  Object.fromEntries(
    byCorners.flatMap((modules, count) => modules.map((name) => [name, Number((odds ** count).toPrecision(2))])),
  );

const land = (odds: number, area: Region): ConstraintSpec =>
  region({
    ...area,
    height: [0, 0],
    weights: leaning(odds, [
      [],
      ['shore-corner', 'wharf-corner'],
      ['shore-side', 'wharf-side'],
      ['shore-nook'],
      ['ground'],
    ]),
  });

const terraces = (odds: number, area: Region): ConstraintSpec =>
  region({
    ...area,
    weights: leaning(odds, [
      [],
      ['terrace-corner', 'terrace-prow'],
      ['terrace-side', 'bastion', 'stairs'],
      ['terrace-nook'],
      ['terrace'],
    ]),
  });

/** Ends a block as soon as it can be ended, with a garden, and begins nothing new. */
const GIVE_WAY = {
  ...leaning(0.01, [[], ['garden-corner'], ['garden-side'], ['garden-nook'], ['yard']]),
  '#house': 1e-9,
  '#landmark': 0,
  '#street': 0.1,
  '#square': 0.1,
};

/** Terraces one on another, each out to about its radius. */
const hill = (...radii: number[]): ConstraintSpec[] => [
  land(1000, { radius: [0, radii[0] + 0.15] }),
  ...radii.flatMap((radius, tier) => {
    const height: [number, number] = [tier + 1, tier + 1];
    return [
      region({ height, radius: [0, radius], weights: GIVE_WAY }),
      terraces(30, { height, radius: [0, radius] }),
      terraces(0.1, { height, radius: [radius, 2] }),
    ];
  }),
  terraces(0.02, { height: [radii.length + 1, 1000] }),
];

/** Rounds the island off, and cuts bays into it. An endless town keeps the bays, as lakes. */
const COAST = [land(0.002, { radius: [0.86, 2] }), land(0.02, { noise: { scale: 6, min: 0.68 } })];

const landmarks = (radius: number): ConstraintSpec[] => [
  region({ radius: [0, radius], weights: { church: 100, 'tower-gate': 12 } }),
  region({ radius: [radius, 2], weights: { church: 0.001 } }),
  region({ radius: [1.15, 2], weights: { lighthouse: 0, sailboat: 0.3 } }),
  { type: 'count', modules: ['church'], max: 1 },
  { type: 'count', modules: ['lighthouse'], max: 1 },
  { type: 'separation', modules: ['tower-gate'], distance: 12 },
  { type: 'separation', modules: ['fountain', 'monument'], distance: 5 },
];

/** No storey above this layer. */
const skyline = (layer: number, radius: [number, number] = [0, 2]): ConstraintSpec =>
  region({ height: [layer + 1, 1000], radius, forbid: ['#storey', '#arch'] });

// The coast is settled first, or houses would drag the land out after them. Scanline order packs the blocks tightly.
const town = (
  size: RecipeDesign['size'],
  constraints: ConstraintSpec[],
  weights?: RecipeDesign['weights'],
): RecipeDesign => ({
  size,
  order: 'scanline',
  groundFirst: true,
  constraints: [{ type: 'connected' }, ...constraints],
  weights,
});

export const recipe: RecipeDesign = {
  ...town([22, 8, 22], [...COAST, ...hill(0.38), ...landmarks(0.35), skyline(5), skyline(3, [0.7, 2])]),
  // The town that the studio opens on.
  seed: 101,
};

export const presets: Record<string, RecipeDesign> = {
  lagoon: town([24, 8, 24], [...COAST, ...landmarks(0.4), skyline(4), skyline(3, [0.6, 2])], {
    ground: 0.7,
    'shore-side': 1.5,
    '#terrace': 0,
  }),
  citadel: town([26, 10, 26], [...COAST, ...hill(0.6, 0.28), ...landmarks(0.35), skyline(7), skyline(5, [0.4, 2])]),
  village: town([16, 8, 16], [...COAST, land(250, { radius: [0, 0.6] }), ...landmarks(0.4), skyline(2)], {
    '#garden': 3.5,
    '#terrace': 0,
  }),
};
