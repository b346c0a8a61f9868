// What stands in open water and is taller than the bottom layer.
import { EDGE } from '#model';
import {
  box,
  COLORS,
  cylinder,
  join,
  lathe,
  type Model,
  type ModuleDesign,
  points,
  range,
  repeat,
  rock,
  sailboat,
  standing,
  type Vec2,
} from '../modelling/index.ts';
import { afloat, water } from './harbour.ts';
import { arched, door } from './joinery.ts';
import { PALETTE } from './style.ts';

const taper = range(6).map((band): Vec2 => [1.55 - 0.11 * band, 1.5 + 1.65 * band]);

const lighthouse = join(
  repeat(7, (index) =>
    rock(0.7 + 0.1 * (index % 3), index)
      .scale(0.85, 1.5, 1.2)
      .move(1.6, 0, 0)
      .turn((index * 4) / 7),
  ),
  lathe(points(1.8, 0, 1.7, 1.3, 1.9, 1.35, 1.9, 1.5), 10, (band) => (band ? PALETTE.coping : PALETTE.masonry)),
  lathe(taper, 10, (band) => (band % 2 ? PALETTE.red : PALETTE.trim)),
  join(
    door(PALETTE.blue, 0.85, 1.5).move(0, 1.5, 1.42),
    arched(0.5, 0.9).move(0, 5.2, 1.24),
    arched(0.5, 0.9).move(0, 8.4, 1.03),
  ).turn(1),
  lathe(points(1, 9.5, 1.5, 9.9, 1.5, 10.4, 1.35, 10.4, 1.35, 10), 10, PALETTE.red),
  cylinder(0.75, 1.7, 8, COLORS.glow).move(0, 10, 0),
  box(0.08, 1.7, 0.08, COLORS.iron).move(0.74, 10, 0).turn(0.25).around(8),
  lathe(points(1.1, 11.7, 0.6, 12.4, 0.08, 12.8, 0, 13.4), 8, PALETTE.red),
);

const underSail = (hull: string, canvas: string, heading: number): Model => [
  water,
  afloat(sailboat(hull, canvas).scale(1.15).turn(heading)),
];

export const offshore: ModuleDesign[] = [
  {
    name: 'sailboat',
    model: underSail(PALETTE.blue, PALETTE.trim, 0.3),
    ...standing([1, 2, 1], 'sea', EDGE),
    flags: ['grounded', 'airborne', 'roof'],
    // All run before one wind.
    turns: [0],
    weight: 0.03,
    tags: ['water', 'boat'],
    alternatives: { red: [underSail(PALETTE.red, '#ffd9a0', 0.6), 0.7] },
  },
  {
    name: 'lighthouse',
    model: [water, afloat(lighthouse)],
    ...standing([1, 5, 1], 'sea', EDGE),
    flags: ['grounded', 'airborne', 'roof'],
    weight: 0.025,
    tags: ['landmark'],
  },
];
