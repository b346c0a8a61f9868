// What grows and grazes, and where in a cell it may stand.
import {
  blob,
  box,
  bush,
  type Color,
  circle,
  cylinder,
  fir,
  hull,
  join,
  type ModuleDesign,
  points,
  repeat,
  ring,
  rock,
  type Shape,
  shade,
  tree,
  type Vec2,
} from '../modelling/index.ts';
import { type Form, hasRoom } from './forms.ts';
import { PALETTE, TURF } from './style.ts';

/** Something that may stand at one spot of any cell that has turf there. */
export interface Planting {
  name: string;
  spot: Vec2;
  radius: number;
  model: Shape;
  chance: number;
}

export const onTurf = (shape: Shape, x = 0, z = 0): Shape => shape.move(x, TURF, z);

const plant = (name: string, shape: Shape, spot: Vec2, chance: number, radius = 0.4): Planting => ({
  name,
  spot,
  radius,
  chance,
  model: onTurf(shape, ...spot),
});

/** The plantings that a form has room for, as props. */
export const propsOn = (form: Form, plantings: Planting[]): ModuleDesign['props'] =>
  Object.fromEntries(
    plantings
      .filter(({ spot, radius }) => hasRoom(form, spot, radius))
      .map(({ name, model, chance }) => [name, [model, chance]]),
  );

export const boulder = (radius: number, seed: number): Shape => rock(radius, seed, PALETTE.darkRock);

/** A pillar of rock that leans a little and tapers to a cap. */
export function crag(radius: number, height: number, seed: number, cap: Color = PALETTE.grass): Shape {
  const levels = points(1.15, 0, 1, 0.45, 0.82, 0.92, 0.6, 1);
  const rings = levels.map(([width, part]) => ring(circle(radius * width, 6), height * part));
  const paint = (band: number, side: number): Color =>
    band === 2 ? cap : shade(PALETTE.rock, 0.8 + 0.08 * (side % 3));
  return hull(rings, paint, cap)
    .roughen(seed, ([, y]) => (y > 0 ? radius * 0.14 : 0))
    .turn(seed * 0.41);
}

const sheep = join(
  blob(0.42, PALETTE.plaster, 3).scale(1.3, 0.9, 0.95).move(0, 0.55, 0),
  box(0.3, 0.24, 0.22, PALETTE.glass).roll(-0.3).move(0.55, 0.5, 0),
  cylinder(0.06, 0.35, 3, PALETTE.glass).move(0.26, 0, 0).turn(0.4).paired(),
  cylinder(0.06, 0.35, 3, PALETTE.glass).move(0.26, 0, 0).turn(-0.4).paired(),
);

const tuft = (color: Color): Shape => cylinder(0.09, 0.42, 3, color, 0).roll(0.22).move(-0.06, -0.02, 0).around(3);

const flowers = (color: Color): Shape =>
  repeat(5, (index) =>
    join(cylinder(0.1, 0.3, 3, PALETTE.darkGrass, 0), cylinder(0, 0.1, 4, color, 0.13).move(0, 0.22, 0))
      .move(0.2 + 0.12 * index, 0, 0)
      .turn(index * 1.55),
  );

const thicket = (seed: number, color: Color): Shape =>
  join(bush(seed, color).scale(1.4), bush(seed + 1, color).move(0.65, 0, 0.3)).turn(seed);

/** A patch of other grass, so that the turf is not all one green. */
const sward = (radius: number, color: Color): Shape =>
  cylinder(radius, 0.03, 8, color, radius * 0.8).warp(([x, y, z]) => [x * (1 + 0.2 * Math.sin(2 * z)), y, z * 0.85]);

export const MEADOW: Planting[] = [
  plant('sward', sward(1.5, PALETTE.paleGrass).turn(0.3), [1.1, -1.4], 0.4, 1.1),
  plant('clover', sward(1.3, PALETTE.leaf).turn(1.4), [-1.3, 1.2], 0.25, 1.1),
  plant('thicket', thicket(1, PALETTE.darkGrass), [-1.9, -1.3], 0.22, 0.6),
  plant('gorse', thicket(2, PALETTE.leaf), [1.9, 1.4], 0.18, 0.6),
  plant('boulders', join(boulder(0.6, 4), boulder(0.32, 5).move(0.6, 0, 0.35)), [1.4, -1], 0.14, 0.6),
  plant('lone-tree', tree(7, PALETTE.leaf).scale(0.85), [-1.6, 1.6], 0.14, 0.8),
  plant('lone-pine', fir(8, PALETTE.pine).scale(0.75), [-1.2, -2.3], 0.1, 0.5),
  plant('tufts', join(tuft(PALETTE.darkGrass), tuft(PALETTE.leaf).move(0.5, 0, 0.2)), [0.1, -1.9], 0.5),
  plant('daisies', flowers(PALETTE.plaster), [2.1, -2.1], 0.25),
  plant('poppies', flowers(PALETTE.red), [0.3, 2], 0.2),
];

export const FLOCK: Planting[] = [
  plant('ewe', sheep.turn(0.4), [-0.6, -0.4], 0.9),
  plant('ram', sheep.scale(1.1).turn(2.7), [1.6, 0.4], 0.7),
  plant('lamb', sheep.scale(0.7).turn(1.2), [-1.5, 0.7], 0.7),
  plant('stray', sheep.turn(3.5), [0.9, -2], 0.6),
];

const PINE_SPOTS = points(
  -1.9,
  -2,
  0.3,
  -1.7,
  2.2,
  -2.2,
  -2.2,
  0.3,
  -0.2,
  0.4,
  1.9,
  -0.1,
  -1.6,
  2.2,
  0.5,
  2.3,
  2.2,
  1.9,
);

export const PINES: Planting[] = PINE_SPOTS.map((spot, index) => {
  const size = 0.78 + 0.08 * ((index * 2) % 5);
  const color = shade(PALETTE.pine, 0.85 + 0.17 * (index % 4));
  return plant(`pine-${index + 1}`, fir(index, color).scale(size * 0.95, size, size * 0.95), spot, 0.8);
});

const GROVE_SPOTS = points(-1.7, -1.8, 1.6, -1.5, -1.5, 1.7, 1.9, 1.9, 0, 0.1);
const GROVE_COLORS = [PALETTE.leaf, PALETTE.amber, PALETTE.darkGrass, PALETTE.leaf, PALETTE.tiles];

export const GROVE: Planting[] = [
  ...GROVE_SPOTS.map((spot, index) => {
    const model = tree(index + 11, GROVE_COLORS[index]).scale(1.02 - 0.06 * index);
    return plant(`tree-${index + 1}`, model, spot, index === 4 ? 0.3 : 0.75, 0.6);
  }),
  plant('undergrowth', thicket(5, PALETTE.darkGrass), [0, -2.2], 0.5),
];
