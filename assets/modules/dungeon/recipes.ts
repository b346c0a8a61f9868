// Every region here only leans on weights. One that forbids ground makes `connected` far harder on a large map.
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

/** Makes that ground `odds` times as likely at each corner in an area. */
function lean(ranks: Ranks, odds: number, area: Area): ConstraintSpec {
  const factorOf = (rank: number): number => Number((odds ** (rank + 1)).toPrecision(2));
  const weights = ranks.flatMap((names, rank) => names.map((name) => [name, factorOf(rank)]));
  return { type: 'region', ...area, weights: Object.fromEntries(weights) };
}

/** Upper floors end as soon as they can, except where a terrace raises one. */
const LOWLAND = lean(HIGH_GROUND, 0.0001, { height: [1, 9] });

const terrace = (layer: number, area: Area): ConstraintSpec =>
  lean(HIGH_GROUND, 3e6, { ...area, height: [layer, layer] });

const ISLAND: ConstraintSpec[] = [
  { type: 'connected' },
  lean(WATER, 300, { noise: { scale: 6, max: 0.12, fade: 0.35, seed: 1 } }),
  lean(WATER, 0.01, { radius: [0, 0.8] }),
];

/** Where scanline order begins, and the back of the studio's picture. */
const northWest = (cells: number): Area => ({ box: { at: [0, 0, 0], size: [cells, 3, cells] } });

/** Rooms that spread here would leave no place for the floors above. */
const FOOTHILLS: ConstraintSpec = {
  type: 'region',
  ...northWest(11),
  height: [1, 1],
  radius: [0, 0.95],
  weights: { '#room': 0.0001, '#corridor': 0.01 },
};

const CRATERS = { scale: 6, seed: 2 };

const hills = (min: number): Area => ({ noise: { scale: 14, min } });

export const recipe: RecipeDesign = {
  size: [22, 4, 22],
  // The dungeon that the studio opens on.
  seed: 42,
  order: 'scanline',
  weights: { '#pit': 3 },
  constraints: [
    ...ISLAND,
    LOWLAND,
    FOOTHILLS,
    terrace(1, northWest(13)),
    terrace(2, northWest(10)),
    terrace(1, hills(0.6)),
    terrace(2, hills(0.68)),
    lean(LAVA, 300, { noise: { ...CRATERS, max: 0.3 } }),
    // A small map needs better odds of one lake, and it should lie in front of the cliffs.
    lean(LAVA, 300, { ...northWest(22), noise: { ...CRATERS, min: 0.3, max: 0.55 } }),
    lean(LAVA, 0.002, northWest(13)),
  ],
};

export const presets: Record<string, RecipeDesign> = {
  citadel: {
    size: [24, 6, 24],
    order: 'scanline',
    weights: { '#pit': 3, '#hall': 2, '#library': 1.5, '#crypt': 0.4, '#forge': 0.3, '#lava': 0 },
    constraints: [
      ...ISLAND,
      LOWLAND,
      FOOTHILLS,
      ...[0.85, 0.65, 0.45, 0.28].map((radius, floor) => terrace(floor + 1, { radius: [0, radius] })),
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
    constraints: [...ISLAND, lean(LAVA, 200, { noise: { ...CRATERS, max: 0.45 } })],
  },
};
