// The inside of a block: yards behind a low wall, with a pavement round it.
import {
  allCorners,
  bush,
  COLORS,
  CROSSINGS,
  cypress,
  fill,
  floor,
  join,
  type ModuleDesign,
  offset,
  points,
  rectangle,
  type Shape,
  sweep,
  trace,
  tree,
} from '../modelling/index.ts';
import { BENDS, type Bend, roomIn } from './masonry.ts';
import { onGround, paving, slab } from './paving.ts';
import { FRONT } from './plans.ts';
import { CELL, PALETTE, STREET } from './style.ts';

const GRASS = STREET + 0.04;

/** The ground that a house or a garden stands on. */
export function plot(bend: Bend): Shape {
  const [{ edge, rest }] = trace(CROSSINGS[bend], CELL, 0.15, 1);
  const line = offset(bend === 'side' ? edge : [edge[0], [0, 0], edge[edge.length - 1]], FRONT - 0.25, false);
  const wall = points(0.95, STREET, 0.92, 0.28, 0.02, 0.28, 0.02, 1.1, -0.26, 1.1, -0.26, STREET);
  const colors = [PALETTE.masonry, PALETTE.pavement, PALETTE.masonry, PALETTE.coping, PALETTE.masonry];
  return join(
    paving(11, roomIn(bend, FRONT + 0.8, -1)),
    floor([...line, ...rest], GRASS, PALETTE.grass),
    sweep(line, wall, (band) => colors[band]),
  );
}

const planted = (shape: Shape, x: number, z: number): Shape => shape.move(x, STREET, z);

const shrubs = join(planted(bush(3).scale(1.3), -1.7, 0.1), planted(bush(4, PALETTE.pink), -0.7, 0.3));

const PLANTING: Record<Bend, Pick<ModuleDesign, 'weight' | 'props'>> = {
  corner: {
    weight: 4,
    props: { tree: [planted(tree(7, COLORS.darkLeaf).scale(1.1), -0.7, -0.7), 1], shrubs: [shrubs, 0.7] },
  },
  side: {
    weight: 5,
    props: {
      tree: [planted(tree(2).scale(1.15), 0.4, -0.7), 0.85],
      cypress: [planted(cypress(2).scale(1.2), -1.7, -1.5), 0.5],
      shrubs: [shrubs, 0.7],
    },
  },
  nook: { weight: 1.5, props: { tree: [planted(tree(3).scale(1.3), -0.5, -0.5), 1] } },
};

export const gardens: ModuleDesign[] = [
  {
    name: 'yard',
    model: join(slab(), floor(rectangle(CELL), GRASS, PALETTE.grass)),
    ...onGround(allCorners('yard')),
    weight: 1,
    tags: ['garden'],
    props: {
      tree: [planted(tree(1).scale(1.45), 0.2, 0.2), 0.8],
      cypress: [planted(cypress(1).scale(1.5), -1.5, -1.5), 0.5],
    },
  },
  ...BENDS.map((bend) => ({
    name: `garden-${bend}`,
    model: plot(bend),
    ...onGround(fill(CROSSINGS[bend], 'yard', 'street')),
    tags: ['garden'],
    ...PLANTING[bend],
  })),
];
