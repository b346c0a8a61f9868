// A pit opens in the middle of a room and goes down into the layer beneath. One walks round it.
import {
  allCorners,
  allSides,
  blend,
  type Color,
  cylinder,
  floor,
  join,
  type ModuleDesign,
  noise,
  points,
  rectangle,
  repeat,
  type Shape,
  sidesOf,
  sweep,
} from '../modelling/index.ts';
import { contactsOf } from './carve.ts';
import { pave } from './paving.ts';
import { CLOCKWISE, SQUARE } from './plan.ts';
import { bones } from './relics.ts';
import { FLOOR, GLOW, INNER, PALETTE, PLINTH, STOREY } from './style.ts';
import { stacked } from './tall.ts';
import { crypt, forge, hall, type Theme, vault } from './themes.ts';

const BRIM = STOREY + FLOOR;
const MOUTH = rectangle(2 * INNER);

function pit(name: string, theme: Theme, depth: number, bottom: Color, content: Shape | false = false): ModuleDesign {
  const lining = points(0.32, BRIM - 0.04, 0.27, BRIM + 0.1, 0, BRIM + 0.1, -0.05, BRIM - 0.15, -0.05, BRIM - depth);
  return {
    name: `${theme.name}-${name}`,
    model: join(
      sweep(SQUARE, points(0, 0, 0, STOREY + PLINTH), PALETTE.cliff, true),
      floor(SQUARE, 0, PALETTE.cliff).flip(),
      pave(theme.paving, (x, z) => x !== 0 || z !== 0).move(0, STOREY, 0),
      sweep(MOUTH, lining, (band) => (band < 3 ? PALETTE.trim : PALETTE.stone), true).paint(([, y], color) =>
        y < BRIM - 0.2 ? blend(color, bottom, 0.85) : color,
      ),
      join(floor(MOUTH, 0, bottom), content).move(0, BRIM - depth, 0),
    ),
    ...stacked(
      { ...sidesOf(allCorners('solid')), top: 'solid', bottom: 'solid' },
      contactsOf({ corners: allCorners('room') }, theme.name),
    ),
    flags: ['grounded', 'airborne', 'roof', 'inside'],
    walkable: CLOCKWISE,
    exclude: allSides([`${theme.name}-${name}`, `${theme.name}-centre`]),
    weight: 3,
    tags: ['room', theme.name, 'pit'],
  };
}

const spikes = repeat(16, (index) =>
  cylinder(0.15, 1.15 + 0.25 * noise(1, [index, 0, 0]), 4, PALETTE.bone, 0).move(
    ((index % 4) - 1.5) * 0.62,
    0,
    ((index >> 2) - 1.5) * 0.62,
  ),
);

export const pits: ModuleDesign[] = [
  pit('spike-pit', vault, 1.5, PALETTE.depths, spikes),
  pit('bone-pit', crypt, 1.4, PALETTE.depths, join(bones(1).move(0.5, 0, 0.4), bones(4).turn(1).move(-0.5, 0, -0.5))),
  pit('lava-pit', forge, 0.7, GLOW.lava),
  pit('cistern', hall, 0.55, PALETTE.water),
];
