// The bottom layer: the sea, and the ground that rises from it.
import { EDGE } from '#model';
import {
  allCorners,
  blend,
  boat,
  box,
  COLORS,
  type Corners,
  CROSSINGS,
  cylinder,
  fill,
  floor,
  join,
  type ModuleDesign,
  mapCorners,
  rectangle,
  repeat,
  rock,
  type Shape,
  sidesOf,
  sweep,
} from '../modelling/index.ts';
import { BENDS, type Bend, bank, patchOf, QUAY } from './masonry.ts';
import { CELL, PALETTE, STOREY, TIDE } from './style.ts';

/** Lies just under the tide, where the view's own sea covers it; exports have no other. */
export const water = floor(rectangle(CELL), TIDE - 0.1, PALETTE.sea);

export const afloat = (shape: Shape): Shape => shape.move(0, TIDE, 0);

export function shore(bend: Bend): Shape {
  const patch = patchOf(bend, QUAY);
  const surf = (from: number, to: number, color: string): Shape =>
    sweep(
      patch.edge,
      [from, to].map((outward) => [outward, TIDE + 0.02]),
      color,
    );
  const shallows = surf(0.55, 0.16, blend(PALETTE.sea, PALETTE.shallows, 0.55));
  return join(water, bank(patch, TIDE), shallows, surf(0.16, 0, PALETTE.foam));
}

const jetty = join(
  repeat(6, (plank) => box(0.4, 0.08, 1.2, COLORS.wood).move(plank * 0.45 - 1.9, 0.45, 0.65)),
  repeat(3, (post) => cylinder(0.1, 1.1, 5, COLORS.darkWood).move(post * 1.15 - 2, -0.1, 1.3)),
  repeat(5, (step) =>
    box(0.32, 1.56 - 0.22 * step, 0.9, PALETTE.masonry, PALETTE.coping).move(2 - 0.32 * step, 0, 0.45),
  ),
);

const reef = join(rock(1, 1).move(-0.5, 0, 0.2), rock(0.6, 2).move(0.7, 0, -0.4), rock(0.35, 3).move(0.8, 0, 0.9));

const above = (state: string): string => (state === 'ground' ? 'quay' : 'air');

/** A module of the bottom layer. Only open water may reach the map's edge, so the town is always an island. */
export function onSeabed(corners: Corners, top = mapCorners(corners, above)): Pick<ModuleDesign, 'faces' | 'flags'> {
  const isOpen = !corners.includes('ground');
  return {
    faces: { ...sidesOf(corners), top, bottom: EDGE },
    flags: isOpen ? ['grounded', 'roof'] : ['grounded', 'inside'],
  };
}

const moored = (shape: Shape): Shape => afloat(shape.move(0, 0, QUAY + 0.95));

const SHORES: Record<Bend, Partial<ModuleDesign>> = {
  corner: { weight: 1, props: { rocks: [afloat(reef.scale(0.7).move(0.8, 0, 0.8)), 0.25] } },
  side: {
    weight: 4,
    alternatives: {
      'red-boat': [[shore('side'), moored(boat(PALETTE.red).turn(0.05))], 0.14],
      'blue-boat': [[shore('side'), moored(boat(PALETTE.blue).turn(1.93))], 0.14],
      jetty: [[shore('side'), afloat(jetty.move(0, 0, QUAY))], 0.14],
    },
  },
  nook: { weight: 2, props: { boat: [afloat(boat(PALETTE.gold).scale(0.7).turn(0.5).move(1.6, 0, 1.6)), 0.3] } },
};

export const harbour: ModuleDesign[] = [
  {
    name: 'sea',
    model: water,
    ...onSeabed(allCorners('sea')),
    weight: 0.3,
    tags: ['water'],
    alternatives: {
      boat: [[water, afloat(boat(PALETTE.green).turn(0.3))], 0.03],
      reef: [[water, afloat(reef)], 0.03],
    },
  },
  {
    name: 'ground',
    model: box(CELL, STOREY, CELL, PALETTE.masonry),
    faces: { ...sidesOf(allCorners('ground')), top: 'ground', bottom: EDGE },
    flags: ['grounded', 'inside'],
    weight: 20,
    tags: ['land'],
  },
  ...BENDS.map((bend) => ({
    name: `shore-${bend}`,
    model: shore(bend),
    ...onSeabed(fill(CROSSINGS[bend], 'ground', 'sea')),
    tags: ['shore'],
    ...SHORES[bend],
  })),
];
