// A flight that climbs along a cliff. Its foot and its head are modules in two layers, joined by a socket of their own.
import type { Vec3 } from '#model';
import {
  beam,
  box,
  COLORS,
  type Corners,
  extrude,
  floor,
  join,
  lantern,
  type ModuleDesign,
  points,
  range,
  repeat,
  type Shape,
  shade,
  type Vec2,
} from '../modelling/index.ts';
import { basisOf, FORMS } from './forms.ts';
import { clearing, PATH_TOP, pathsAt, trail } from './paths.ts';
import { HALF, PALETTE, TIER, TURF } from './style.ts';
import { terrain } from './terrain.ts';

const STEPS = 14;
const TREAD = 0.3;
const LANDING = 1.3;
/** Where the flight starts, from west to east, and how wide it is. */
const [START, WIDTH] = [-2.5, 2.4];

const FLIGHT: Corners = ['stair foot', 'stair head', 'air', 'air'];

const startOf = (step: number): number => START + TREAD * Math.min(step, STEPS - 1) + (step === STEPS ? LANDING : 0);
const topOf = (step: number): number => TURF + (TIER * (step + 1)) / STEPS;

/** The part of the flight in the cell that starts at this height. */
function flight(base: number): Shape {
  const steps = range(STEPS).filter((step) => topOf(step) > base);
  const skyline = steps.flatMap((step) =>
    [step, step + 1].map((edge): Vec2 => [startOf(edge), Math.min(TIER, topOf(step) - base)]),
  );
  const body = extrude([[startOf(steps[0]), 0], [startOf(STEPS), 0], ...skyline.reverse()], WIDTH, PALETTE.rock);
  const treads = steps
    .filter((step) => topOf(step) < base + TIER)
    .map((step) =>
      box(
        startOf(step + 1) - startOf(step) + 0.06,
        0.12,
        WIDTH + 0.1,
        shade(PALETTE.masonry, step % 2 ? 1 : 0.88),
      ).move((startOf(step) + startOf(step + 1)) / 2, topOf(step) - base - 0.09, 0),
    );
  return join(body, ...treads).move(0, 0, WIDTH / 2 - 0.2);
}

const post = (step: number): Vec3 => [START + TREAD * (step + 0.5), topOf(step), WIDTH - 0.28];

const handrail = join(
  repeat(3, (index) => box(0.1, 0.9, 0.1, COLORS.darkWood).move(...post(2 + 3 * index))),
  beam(post(1.6), post(8.4), 0.09, COLORS.wood).move(0, 0.8, 0),
);

const beacon = join(box(0.14, 1.2, 0.14, COLORS.darkWood), lantern().move(0, 1.2, 0)).move(2.5, TURF, WIDTH - 0.4);

const foot = join(terrain(FORMS['foot-side']), flight(0), handrail);
const head = join(terrain(FORMS['brink-side']), flight(TIER), beacon, clearing(0.85, [2, -1]));

const approach = join(
  trail(0, HALF, 0, 2),
  floor(points(-2.9, 1.2, 0, 1.2, 0, 2.9, -2.3, 2.9, -2.9, 2.4), PATH_TOP, PALETTE.path),
);

function flightEnd(name: string, end: 'top' | 'bottom', model: Shape[], weight: number, paths = {}): ModuleDesign {
  const basis = basisOf(FORMS[end === 'top' ? 'foot-side' : 'brink-side'], ['stairs'], { [end]: FLIGHT, ...paths });
  return { name, model, ...basis, walkable: [...(basis.walkable ?? []), end], mirror: true, weight };
}

export const stairs: ModuleDesign[] = [
  flightEnd('stair-foot', 'top', [foot], 0.9),
  flightEnd('stair-foot-path', 'top', [foot, approach], 1.2, pathsAt('south')),
  flightEnd('stair-head', 'bottom', [head], 0.2),
  flightEnd('stair-head-path', 'bottom', [head, trail(0, -HALF, 0, -2.2, 1.8, -1.2)], 1, pathsAt('north')),
];
