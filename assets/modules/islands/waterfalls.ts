// A spring on a brink, and the fall below it. Like the ends of a stair, they meet by a socket of their own.
import {
  blob,
  type Corners,
  cylinder,
  extrude,
  join,
  type ModuleDesign,
  points,
  repeat,
  type Shape,
  type Vec2,
} from '../modelling/index.ts';
import { basisOf, FORMS } from './forms.ts';
import { boulder, onTurf } from './nature.ts';
import { afloat, wash } from './shore.ts';
import { PALETTE, TIER, TURF } from './style.ts';
import { terrain } from './terrain.ts';

const FALL: Corners = ['fall', 'fall', 'air', 'air'];
const STREAKS = [PALETTE.shallows, PALETTE.lagoon, PALETTE.foam, PALETTE.lagoon, PALETTE.shallows];

/** Water that runs south, from its figure in `[z, y]` points. */
const stream = (figure: Vec2[]): Shape =>
  repeat(STREAKS.length, (streak) =>
    extrude(figure, 0.28, STREAKS[streak])
      .turn(-1)
      .move(0.28 * (streak - 2), 0, 0),
  );

const curtain = stream(points(0, 0.1, 1.5, 0.1, 1.35, 2.6, 1.05, TIER, 0, TIER));

const spray = repeat(5, (index) =>
  blob(0.45 - 0.08 * Math.abs(index - 2), PALETTE.foam, index).move(
    0.4 * (index - 2),
    0.12,
    1.6 - 0.08 * (index - 2) ** 2,
  ),
);

/** Still water within a ring of stones. */
const pool = (width: number, depth: number): Shape =>
  join(
    join(cylinder(1, 0.04, 10, PALETTE.wetSand), cylinder(0.86, 0.07, 10, PALETTE.shallows)).scale(width, 1, depth),
    repeat(5, (index) => {
      const angle = Math.PI * (0.9 + 0.3 * index);
      return boulder(0.3 + 0.12 * (index % 3), index).move(
        0.93 * width * Math.cos(angle),
        0,
        0.93 * depth * Math.sin(angle),
      );
    }),
  );

const spring = join(
  onTurf(pool(1.9, 1.15), 0, -1.35),
  stream(points(0, 0, 1.05, 0, 0.9, 0.5, 0.55, TURF + 0.1, -0.8, TURF + 0.1, -0.8, 0.3)),
  onTurf(boulder(0.42, 3), 0.95, 0).paired(),
);

function reach(name: string, plot: string, end: 'top' | 'bottom', water: Shape, weight: number): ModuleDesign {
  return {
    name,
    model: [terrain(FORMS[plot]), water],
    ...basisOf(FORMS[plot], ['waterfall'], { [end]: FALL }),
    weight,
  };
}

export const waterfalls: ModuleDesign[] = [
  reach('spring', 'brink-side', 'bottom', spring, 0.05),
  reach(
    'waterfall',
    'foot-side',
    'top',
    join(curtain, onTurf(join(spray, pool(2.1, 1.1).turn(2).move(0, 0, 1.4)))),
    0.15,
  ),
  reach(
    'sea-waterfall',
    'sea-cliff-side',
    'top',
    join(curtain, afloat(join(spray, wash(1.3, 4).move(0, 0, 1.45)))),
    0.08,
  ),
];
