// What the walls of a storey wear. None of it depends on the colour of the house, so all the colours share it.
import {
  along,
  bush,
  COLORS,
  type Color,
  cylinder,
  join,
  lantern,
  type Shape,
  type Vec2,
  walls,
} from '../modelling/index.ts';
import { arched, awning, balcony, casement, creeper, door, flowers, shuttered, washing } from './joinery.ts';
import { FRONT, isDetached, type Plan } from './plans.ts';
import { PALETTE, STREET } from './style.ts';

/** Dresses a wall of some length. */
type Dress = (length: number) => Shape;

/** How the main front is dressed, a corner's second front, and the walls that face the yard or a neighbour. */
export type Facade = [front: Dress, second: Dress, rear: Dress];

const SILL = 0.95;

/** Two windows on a wall that has `spacing` for each, else one. */
const windows =
  (window: Shape, spacing = 2): Dress =>
  (length) =>
    along(length - 0.3, Math.min(2, Math.floor(length / spacing)), () => window.move(0, SILL, 0));

const pair = (length: number, left: Shape, right: Shape): Shape =>
  along(length - 0.3, 2, (index) => (index ? right : left));

const plain = windows(casement());

const pot = join(cylinder(0.16, 0.4, 5, PALETTE.brick, 0.22), bush(1).scale(0.55).move(0, 0.35, 0));

const entrance = (color: Color): Shape => door(color).move(0, STREET + 0.08, 0);

const shopWindow = casement(1.3, 1.4).move(0, 0.8, 0);

const shop = (color: Color): Facade => [
  (length) => join(pair(length, shopWindow, entrance(COLORS.darkWood)), awning(length - 0.5, color).move(0, 2.9, 0)),
  () => join(shopWindow, awning(1.7, color).move(0, 2.9, 0)),
  plain,
];

export const GROUND_FLOORS: Record<string, Facade> = {
  home: [
    (length) =>
      pair(length, entrance(PALETTE.green), join(shuttered(PALETTE.green), flowers(PALETTE.red)).move(0, 1.1, 0)),
    (length) => pair(length, creeper(COLORS.leaf), shuttered(PALETTE.green).move(0, 1.1, 0)),
    plain,
  ],
  porch: [
    (length) =>
      join(
        pair(length, arched().move(0, SILL, 0), entrance(PALETTE.blue)),
        lantern().scale(0.8).move(-0.05, 2, 0.14),
        pot.move(-0.15, STREET, 0.3),
      ),
    windows(arched(), 1.6),
    plain,
  ],
  grocer: shop(PALETTE.red),
  chandler: shop(PALETTE.blue),
};

const frenchWindow = arched(0.9, 2.1).move(0, 0.35, 0);
const [green, blue] = [PALETTE.green, PALETTE.blue].map((color) => windows(shuttered(color)));
const inBloom = (color: Color): Dress => windows(join(casement(), flowers(color)), 1.6);

export const UPPER_FLOORS: Record<string, Facade> = {
  shutters: [windows(shuttered(PALETTE.green), 1.6), green, green],
  flowers: [inBloom(PALETTE.red), inBloom(PALETTE.pink), plain],
  balcony: [
    (length) => join(pair(length, frenchWindow, frenchWindow), balcony(length - 0.8, PALETTE.trim).move(0, 0.35, 0)),
    blue,
    blue,
  ],
  balconet: [
    (length) =>
      pair(length, join(frenchWindow, balcony(1.3, COLORS.iron).move(0, 0.35, 0)), casement().move(0, SILL, 0)),
    (length) => join(windows(casement(), 1.6)(length), washing(2.3).move(0, 0.85, 0)),
    plain,
  ],
};

/** Ground floors that look out over a drop, and have their doors behind. */
export const PERCHED_FLOORS: Record<string, Facade> = {
  arches: [windows(arched(1, 1.6), 1.6), windows(arched(1, 1.6), 1.6), () => entrance(PALETTE.green)],
  gallery: [UPPER_FLOORS.balcony[0], blue, () => entrance(PALETTE.blue)],
};

/** Leaves the front free for an arch. */
export const BEHIND_ARCH: Facade = [() => join(), green, green];

export function dress(plan: Plan, [front, second, rear]: Facade): Shape {
  const dressPath = (path: Vec2[]): Shape =>
    walls(path, (length, index) => {
      const liesOnFront = (axis: number): boolean => path[index][axis] === FRONT && path[index + 1][axis] === FRONT;
      if (liesOnFront(1)) return front(length);
      return (liesOnFront(0) ? second : rear)(length);
    });
  return join(...plan.paths.map((path) => dressPath(isDetached(plan) ? [...path, path[0]] : path)));
}
