// The bottom layer: black water all round, and lava where the rock holds it in.
import { EDGE } from '#model';
import {
  allCorners,
  blend,
  type Color,
  circle,
  fill,
  floor,
  join,
  type ModuleDesign,
  noise,
  points,
  repeat,
  type Shape,
  sidesOf,
  sweep,
} from '../modelling/index.ts';
import { slab } from './masonry.ts';
import { SQUARE } from './plan.ts';
import { boulders, cliffFoot, core, facets, isOnFace, stalagmites } from './rock.ts';
import { GLOW, LAKE, LAVA, PALETTE, STOREY } from './style.ts';
import { type Bend, CLIFFS, type Cliff, noCracks } from './terrain.ts';

export interface Lake {
  name: string;
  level: number;
  surface: Shape;
  /** The line along its shores, and the colour that it gives their rock. */
  rim: Color;
  tint: Color;
}

export const water: Lake = {
  name: 'water',
  level: LAKE,
  surface: floor(SQUARE, LAKE - 0.1, PALETTE.lake),
  rim: PALETTE.shallows,
  tint: PALETTE.depths,
};

const molten = (seed: number): Shape =>
  facets(LAVA, GLOW.lava, seed).paint((at, color) => {
    const heat = isOnFace(at) ? 0 : noise(seed + 3, at);
    return heat > 0.35 ? GLOW.flame : heat < -0.2 ? GLOW.ember : color;
  });

export const lava: Lake = { name: 'lava', level: LAVA, surface: molten(1), rim: GLOW.flame, tint: '#f0602a' };

/** Plates of cooled rock that drift in a loose line. */
const crust = (seed: number): Shape =>
  repeat(3, (plate) =>
    slab(circle(0.95 - 0.27 * plate, 6), 0.1, PALETTE.rock)
      .paint(([, y], color) => (y > 0 ? color : GLOW.ember))
      .warp(([x, y, z]) => [x * (1.15 + 0.25 * noise(seed, [x, 0, z])), y, z * 0.85])
      .turn(seed + plate)
      .move(1.35 * plate - 0.9, LAVA, 0.8 * noise(seed, [plate, 1, 0]) + (plate % 2) * 0.7),
  );

const stack = (seed: number): Shape => stalagmites(3.2, seed).scale(1, 1, 0.9).move(0, 0.12, 0);

const shoreOf = ({ level, surface, rim, tint }: Lake, { land }: Cliff, seed: number): Shape =>
  join(
    surface,
    core(land, STOREY),
    cliffFoot(land.edge, level, tint, seed),
    sweep(land.edge, points(0.68, level + 0.02, 0.1, level + 0.02), rim),
  );

const shores = (lake: Lake, weights: Record<Bend, number>): ModuleDesign[] =>
  Object.values(CLIFFS).map((cliff) => ({
    name: `${lake.name}-${cliff.name}`,
    model: shoreOf(lake, cliff, 1),
    alternatives: cliff === CLIFFS.side ? { rough: [shoreOf(lake, cliff, 5), 1] } : undefined,
    faces: { ...sidesOf(fill(cliff.high, 'solid', lake.name)), top: cliff.joint, bottom: EDGE },
    flags: ['grounded', 'inside'],
    exclude: noCracks(lake.name, cliff),
    weight: weights[cliff.name],
    tags: [lake.name, 'shore'],
  }));

const open = ({ name }: Lake): ModuleDesign['faces'] => ({ ...sidesOf(allCorners(name)), top: 'air', bottom: EDGE });

export const lakes: ModuleDesign[] = [
  {
    name: 'water',
    model: water.surface,
    alternatives: {
      boulders: [[water.surface, boulders(1, 3).move(0, LAKE + 0.3, 0)], 0.1],
      stalagmites: [[water.surface, stack(2).move(0, LAKE, 0)], 0.1],
    },
    faces: open(water),
    flags: ['grounded', 'roof'],
    weight: 0.1,
    tags: ['water'],
  },
  {
    name: 'lava',
    model: molten(2),
    alternatives: {
      crust: [[molten(3), crust(2)], 0.4],
      floes: [[molten(4), crust(5)], 0.3],
      stack: [
        [
          molten(5),
          stack(2)
            .scale(0.7)
            .move(0.5, LAVA - 0.1, 0)
            .paint(([, y], color) => blend(lava.tint, color, y - LAVA)),
        ],
        0.25,
      ],
    },
    faces: open(lava),
    flags: ['grounded', 'inside'],
    weight: 0.02,
    tags: ['lava'],
  },
  ...shores(water, { side: 5, nook: 1, corner: 0.15, headland: 0.15 }),
  ...shores(lava, { side: 0.18, nook: 0.15, corner: 0.002, headland: 0.002 }),
];
