// A flight that climbs along a cliff. Its foot and its head are modules in two layers, joined by a socket of their own.
import {
  beam,
  box,
  COLORS,
  type Corners,
  join,
  lantern,
  type ModuleDesign,
  repeat,
  type Shape,
  shade,
} from '../modelling/index.ts';
import { basisOf, FORMS } from './forms.ts';
import { clearing, pathsAt, trail } from './paths.ts';
import { HALF, PALETTE, TIER, TURF } from './style.ts';
import { terrain } from './terrain.ts';

const STEPS = 14;
const TREAD = 0.3;
const LANDING = 1.3;
/** Where the flight starts, from west to east, and how far it stands out from the cliff. */
const [START, REACH] = [-2.5, 1.9];

const FLIGHT: Corners = ['stair foot', 'stair head', 'air', 'air'];

/** The part of the flight between two heights, brought down to stand on 0. */
const steps = (from: number, to: number): Shape =>
  repeat(STEPS, (step) => {
    const top = Math.min(to, TURF + 0.03 + (TIER * (step + 1)) / STEPS);
    const length = step === STEPS - 1 ? LANDING : TREAD;
    const color = shade(PALETTE.masonry, step % 2 ? 1 : 0.9);
    return (
      top > from &&
      box(length, top - from, REACH + 0.4, PALETTE.rock, color).move(
        START + TREAD * step + length / 2,
        0,
        REACH / 2 - 0.2,
      )
    );
  });

const post = (step: number): [number, number, number] => [
  START + TREAD * (step + 0.5),
  TURF + (TIER * (step + 1)) / STEPS,
  REACH - 0.1,
];

const handrail = join(
  repeat(3, (index) => box(0.1, 0.9, 0.1, COLORS.darkWood).move(...post(2 + 3 * index))),
  beam(post(1.6), post(8.4), 0.09, COLORS.wood).move(0, 0.8, 0),
);

const beacon = join(box(0.14, 1.2, 0.14, COLORS.darkWood), lantern().move(0, 1.2, 0)).move(2.5, TURF, REACH - 0.2);

const foot = join(terrain(FORMS['foot-side']), steps(0, TIER), handrail);
const head = join(terrain(FORMS['brink-side']), steps(TIER, 2 * TIER), beacon, clearing(0.85, [2, -1]));

function flightEnd(name: string, end: 'top' | 'bottom', model: Shape[], weight: number, paths = {}): ModuleDesign {
  const basis = basisOf(FORMS[end === 'top' ? 'foot-side' : 'brink-side'], ['stairs'], { [end]: FLIGHT, ...paths });
  return { name, model, ...basis, walkable: [...(basis.walkable ?? []), end], mirror: true, weight };
}

export const stairs: ModuleDesign[] = [
  flightEnd('stair-foot', 'top', [foot], 0.5),
  flightEnd(
    'stair-foot-path',
    'top',
    [foot, join(trail(0, HALF, 0, 1.9), trail(0, 2.3, -2, 2.3), clearing(0.7, [-2.15, 2.2]))],
    1.2,
    pathsAt('south'),
  ),
  flightEnd('stair-head', 'bottom', [head], 0.2),
  flightEnd('stair-head-path', 'bottom', [head, trail(0, -HALF, 0, -2.2, 1.8, -1.2)], 1, pathsAt('north')),
];
