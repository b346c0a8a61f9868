// The inside of a block: yards behind a low wall.
import {
  allCorners,
  bush,
  CROSSINGS,
  cypress,
  fill,
  floor,
  join,
  type ModuleDesign,
  offset,
  rectangle,
  type Shape,
  trace,
  tree,
} from '../modelling/index.ts';
import { type Bend, parapet, roomIn } from './masonry.ts';
import { onGround, paving, slab } from './paving.ts';
import { FRONT, type Plan } from './plans.ts';
import { CELL, PALETTE, STREET } from './style.ts';

const GRASS = STREET + 0.04;

function yard(bend: Bend): Shape {
  const [{ edge, rest }] = trace(CROSSINGS[bend], CELL, 0.3, 1);
  const wall = offset(edge, FRONT - 0.25, false);
  return join(
    paving(11, roomIn(bend, FRONT + 0.3, -1)),
    floor([...wall, ...rest], GRASS, PALETTE.grass),
    parapet(wall, 1.1),
  );
}

/** The ground that a house stands on. */
export const plot = (plan: Plan): Shape => yard(plan.bend);

const planted = (shape: Shape, x: number, z: number): Shape => shape.move(x, STREET, z);

export const gardens: ModuleDesign[] = [
  {
    name: 'yard',
    model: join(slab(), floor(rectangle(CELL), GRASS, PALETTE.grass)),
    ...onGround(allCorners('yard')),
    weight: 2,
    tags: ['garden'],
    props: {
      tree: [planted(tree(1).scale(1.2), 0.3, 0.2), 0.9],
      cypress: [planted(cypress(1), -1.6, -1.6), 0.5],
    },
  },
  {
    name: 'garden-side',
    model: yard('side'),
    ...onGround(fill(CROSSINGS.side, 'yard', 'street')),
    weight: 2,
    tags: ['garden'],
    props: { tree: [planted(tree(2), 0.4, -0.6), 1], bush: [planted(bush(3), -1.6, 0), 0.7] },
  },
  {
    name: 'garden-nook',
    model: yard('nook'),
    ...onGround(fill(CROSSINGS.nook, 'yard', 'street')),
    weight: 1,
    tags: ['garden'],
    props: { tree: [planted(tree(3), -0.6, -0.6), 1] },
  },
];
