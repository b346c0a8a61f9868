// What the walls of a storey wear. None of it depends on the colour of the house, so all the colours share it.
import { along, bush, COLORS, cylinder, join, lantern, type Shape, type Vec2, walls } from '../modelling/index.ts';
import { arched, awning, balcony, casement, door, flowers, shuttered } from './joinery.ts';
import { FRONT, isDetached, type Plan } from './plans.ts';
import { PALETTE, STREET } from './style.ts';

/** Dresses a wall of some length. */
type Dress = (length: number) => Shape;

/** How the main front is dressed, a corner's second front, and the walls that face the yard or a neighbour. */
type Facade = [front: Dress, second: Dress, rear: Dress];

const SILL = 1;

const windows =
  (window: Shape, spacing = 1.6): Dress =>
  (length) =>
    along(length - 0.3, Math.min(2, Math.floor(length / spacing)), () => window.move(0, SILL, 0));

const rear = windows(casement(), 2.1);

const pair =
  (left: Shape, right: Shape): Dress =>
  (length) =>
    along(length - 0.3, 2, (index) => (index ? right : left));

const pot = join(cylinder(0.16, 0.35, 5, '#c96f4a', 0.22), bush(1).scale(0.55).move(0, 0.3, 0));

const entrance = (color: string): Shape => door(color).move(0, STREET, 0);

const shopWindow = (color: string): Shape =>
  join(casement(1.35, 1.4).move(0, 0.8, 0), awning(1.6, color).move(0, 2.8, 0));

const shop = (color: string): Facade => [
  (length) =>
    join(
      pair(casement(1.35, 1.4).move(0, 0.8, 0), entrance(COLORS.darkWood))(length),
      awning(length - 0.5, color).move(0, 2.9, 0),
    ),
  () => shopWindow(color),
  rear,
];

export const GROUND_FLOORS: Record<string, Facade> = {
  home: [
    pair(entrance(PALETTE.green), join(shuttered(PALETTE.green), flowers(PALETTE.red)).move(0, SILL, 0)),
    windows(shuttered(PALETTE.green), 2.1),
    rear,
  ],
  porch: [
    (length) =>
      join(
        pair(arched().move(0, SILL - 0.1, 0), entrance(PALETTE.blue))(length),
        lantern().scale(0.8).move(0, 2, 0.16),
        pot.move(-0.1, STREET, 0.3),
      ),
    windows(arched()),
    rear,
  ],
  shop: shop(PALETTE.red),
};

const frenchWindow = casement(0.84, 1.9).move(0, 0.35, 0);

export const UPPER_FLOORS: Record<string, Facade> = {
  shutters: [windows(shuttered(PALETTE.green)), windows(shuttered(PALETTE.green), 2.1), rear],
  flowers: [windows(join(casement(), flowers(PALETTE.red))), windows(casement()), rear],
  balcony: [
    (length) => join(pair(frenchWindow, frenchWindow)(length), balcony(length - 0.8, COLORS.iron).move(0, 0.35, 0)),
    windows(shuttered(PALETTE.blue), 2.1),
    windows(shuttered(PALETTE.blue), 2.1),
  ],
};

export function dress(plan: Plan, [front, second, back]: Facade): Shape {
  const dressPath = (path: Vec2[]): Shape =>
    walls(path, (length, index) => {
      const liesOnFront = (axis: number): boolean => path[index][axis] === FRONT && path[index + 1][axis] === FRONT;
      return (liesOnFront(1) ? front : liesOnFront(0) ? second : back)(length);
    });
  return join(...plan.paths.map((path) => dressPath(isDetached(plan) ? [...path, path[0]] : path)));
}
