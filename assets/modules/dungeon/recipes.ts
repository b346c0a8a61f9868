import type { Area, ConstraintSpec } from '#model';
import type { RecipeDesign } from '../modelling/index.ts';

/** Modules by how many of their corners, from one to four, hold some kind of ground. */
type Ranks = string[][];

const lakeOf = (name: string, ...sides: string[]): Ranks => [
  [`${name}-nook`],
  [`${name}-side`, ...sides],
  [`${name}-corner`, `${name}-headland`],
  [name, `${name}-bridge`, `${name}-bridge-middle`],
];

const WATER = lakeOf('water', 'water-stairs');
const LAVA = lakeOf('lava');
const HIGH_GROUND: Ranks = [
  ['cliff-corner', 'cliff-headland'],
  ['cliff-side', 'stairs'],
  ['cliff-nook'],
  ['solid', '#pit'],
];

/** Makes that ground `odds` times as likely at each corner in an area. Weights alone can never make a map impossible. */
function lean(ranks: Ranks, odds: number, area: Area): ConstraintSpec {
  const factorOf = (rank: number): number => Number((odds ** (rank + 1)).toPrecision(2));
  const weights = ranks.flatMap((names, rank) => names.map((name) => [name, factorOf(rank)]));
  return { type: 'region', ...area, weights: Object.fromEntries(weights) };
}

/** Raises a floor over a layer, where the relief is at least `min` and no further out than `radius`. */
const terrace = (layer: number, min: number, radius: number): ConstraintSpec[] => [
  lean(HIGH_GROUND, 300, { height: [layer, layer], noise: { scale: 12, min } }),
  { type: 'region', height: [layer, layer], radius: [radius, 2], forbid: ['solid'] },
];

const ISLAND: ConstraintSpec[] = [
  { type: 'connected' },
  lean(WATER, 300, { noise: { scale: 6, max: 0.1, fade: 0.35, seed: 1 } }),
  lean(WATER, 0.01, { radius: [0, 0.8] }),
];

/** Scanline order begins in the north-west. Rooms that spread there would leave no place for the floors above. */
const foothills = (layers: number): ConstraintSpec => ({
  type: 'region',
  box: { at: [3, 1, 3], size: [7, layers, 7] },
  weights: { '#room': 0.0001, '#corridor': 0.01 },
});

/** Where the studio's camera looks from, so that a lake of lava lies in front of the cliffs. */
const SOUTH_EAST: Area = { box: { at: [12, 0, 12], size: [999, 2, 999] } };

export const recipe: RecipeDesign = {
  size: [22, 4, 22],
  order: 'scanline',
  weights: { '#pit': 3 },
  constraints: [
    ...ISLAND,
    foothills(1),
    ...terrace(1, 0.25, 0.8),
    ...terrace(2, 0.35, 0.55),
    lean(LAVA, 30, { noise: { scale: 12, max: 0.22 } }),
    lean(LAVA, 30, { ...SOUTH_EAST, radius: [0.4, 0.75] }),
    { type: 'region', ...SOUTH_EAST, radius: [0.5, 0.62], forbid: ['solid', '#pit'] },
  ],
};

export const presets: Record<string, RecipeDesign> = {
  citadel: {
    size: [24, 6, 24],
    order: 'scanline',
    weights: { '#pit': 3, '#hall': 2, '#library': 1.5, '#crypt': 0.4, '#forge': 0.3, '#lava': 0 },
    constraints: [
      ...ISLAND,
      foothills(2),
      ...[0.95, 0.8, 0.6, 0.4].flatMap((radius, floor) => terrace(floor + 1, 0, radius)),
    ],
  },
  catacombs: {
    size: [24, 2, 24],
    order: 'scanline',
    weights: {
      '#pit': 3,
      '#corridor': 2.5,
      rock: 4,
      '#hall': 0.1,
      '#library': 0.1,
      '#vault': 0.2,
      '#forge': 0,
      '#lava': 0,
    },
    constraints: ISLAND,
  },
  foundry: {
    size: [24, 3, 24],
    order: 'scanline',
    weights: { '#pit': 3, '#forge': 3, '#vault': 1.5, '#crypt': 0, '#library': 0.2, bridgehead: 5 },
    constraints: [...ISLAND, lean(LAVA, 60, { noise: { scale: 6, max: 0.48, seed: 2 } })],
  },
};
