import type { Area, ConstraintSpec } from '#model';
import { band, open, type RecipeDesign, shape } from '../modelling/index.ts';

const rock = (area: Area): ConstraintSpec => ({ type: 'shape', material: 'land', height: [0, 1], ...area });

/** A lake, with nothing over it. */
const lake = (liquid: string, area: Area): ConstraintSpec[] => [
  { type: 'shape', material: 'air', ...area },
  shape(liquid, 0, area),
];

/** Raises the rock to a floor, of which the lowest is 0. */
const terrace = (floor: number, area: Area): ConstraintSpec => ({
  type: 'shape',
  material: 'land',
  height: [0, floor + 1],
  ...area,
});

const ISLAND: ConstraintSpec[] = [
  { type: 'connected' },
  ...open('water'),
  rock(band({ scale: 6, fade: 0.45, seed: 1 }, 0.11)),
];

/** Where scanline order begins, and the back of the studio's picture. */
const northWest = (cells: number): Area => ({ box: { at: [2, 0, 2], size: [cells, 9, cells] } });

/** Lakes of lava, kept off the shore, where they would run into the water. */
const craters = (max: number): ConstraintSpec[] =>
  lake('lava', { radius: [0, 0.68], ...band({ scale: 5, seed: 2 }, 0, max) });

export const recipe: RecipeDesign = {
  size: [22, 4, 22],
  // The dungeon that the studio opens on.
  seed: 42,
  order: 'scanline',
  weights: { '#pit': 3 },
  constraints: [
    ...ISLAND,
    terrace(1, { radius: [0, 0.8], ...band({ scale: 14 }, 0.62) }),
    ...craters(0.47),
    terrace(1, northWest(11)),
    terrace(2, northWest(7)),
  ],
};

export const presets: Record<string, RecipeDesign> = {
  citadel: {
    size: [24, 6, 24],
    order: 'scanline',
    weights: { '#pit': 3, '#hall': 2, '#library': 1.5, '#crypt': 0.4, '#forge': 0.3, '#lava': 0 },
    constraints: [...ISLAND, ...[0.72, 0.52, 0.32].map((radius, floor) => terrace(floor + 1, { radius: [0, radius] }))],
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
    constraints: [...ISLAND, ...craters(0.52)],
  },
};
