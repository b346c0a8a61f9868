// Footpaths over the turf, and the places that they lead to.
import type { Side } from '../modelling/box.ts';
import {
  arch,
  bench,
  box,
  COLORS,
  circle,
  cylinder,
  extrude,
  floor,
  join,
  lamp,
  lathe,
  loft,
  type ModuleDesign,
  offset,
  panel,
  points,
  range,
  ring,
  rounded,
  type Shape,
  type Vec2,
} from '../modelling/index.ts';
import { cottage, fence, hut, type Livery } from './buildings.ts';
import { basisOf, FORMS } from './forms.ts';
import { boulder, MEADOW, onTurf, propsOn } from './nature.ts';
import { beached } from './shore.ts';
import { HALF, PALETTE, TURF } from './style.ts';
import { terrain } from './terrain.ts';
import { inLiveries } from './village.ts';

const WIDTH = 1.3;
export const PATH_TOP = TURF + 0.05;

/** A path through some points, with its bends rounded. It should leave a cell squarely, by the middle of a side. */
export function trail(...coordinates: number[]): Shape {
  const line = rounded(points(...coordinates), 0.5, 2, false);
  return loft(
    [ring(offset(line, WIDTH / 2, false), PATH_TOP), ring(offset(line, -WIDTH / 2, false), PATH_TOP)],
    PALETTE.path,
    false,
  );
}

/** Trodden earth, where paths meet or end. */
export const clearing = (radius: number, [x, z]: Vec2): Shape =>
  floor(circle(radius, 9), 0, PALETTE.path)
    .roughen(1, radius * 0.1)
    .scale(1, 0, 1)
    .move(x, PATH_TOP, z);

export const pathsAt = (...sides: Side[]): Partial<Record<Side, string>> =>
  Object.fromEntries(sides.map((side) => [side, 'path']));

const well = join(
  lathe(points(0.7, 0, 0.7, 0.7, 0.5, 0.7, 0.5, 0.5), 8, PALETTE.masonry),
  cylinder(0.5, 0.55, 8, PALETTE.sea),
  box(0.1, 1.1, 0.1, COLORS.darkWood).move(0.58, 0.7, 0).paired(),
  extrude(points(-0.7, 0, 0.7, 0, 0, 0.6), 1.6, PALETTE.tiles)
    .turn(1)
    .move(0, 1.75, 0),
);

const signpost = join(
  box(0.12, 1.7, 0.12, COLORS.darkWood),
  ...range(2).map((arm) =>
    extrude(points(0, 0, 0.6, 0, 0.75, 0.1, 0.6, 0.2, 0, 0.2), 0.06, COLORS.white)
      .turn(arm * 1.3)
      .move(0, 1.1 + 0.3 * arm, 0),
  ),
);

const mine = join(
  extrude(arch(2.3, 2.6, 4), 1.6, PALETTE.darkRock),
  panel(arch(1.3, 1.9, 4), PALETTE.glass).move(0, 0, 0.84),
  box(0.2, 1.9, 0.2, COLORS.wood).move(0.72, 0, 0.86).paired(),
  box(1.9, 0.22, 0.26, COLORS.wood).move(0, 1.85, 0.86),
);

const fromSouth = (to: number): Shape => trail(0, HALF, 0, to);
const straight = trail(0, HALF, 0, 2, 0.45, 0.6, -0.35, -0.8, 0, -2, 0, -HALF);
const bend = trail(0, HALF, 0, 1.8, 0.55, 0.55, 1.8, 0, HALF, 0);

const VERGE = MEADOW.filter(({ spot }) => spot.every((distance) => Math.abs(distance) > 1.25));
const verge = propsOn(FORMS.meadow, VERGE);

function path(name: string, plot: string, sides: Side[], weight: number, ...shapes: Shape[]): ModuleDesign {
  return {
    name,
    model: [terrain(FORMS[plot]), join(...shapes)],
    ...basisOf(FORMS[plot], ['path'], pathsAt(...sides)),
    weight,
  };
}

/** A house at the end of a path. */
const doorstep = (plot: string, side: Side, way: Shape, house: (livery: Livery) => Shape): ModuleDesign => ({
  name: `${plot}-path-house`,
  ...inLiveries(join(terrain(FORMS[plot]), way), house),
  ...basisOf(FORMS[plot], ['path', 'village', 'house'], pathsAt(side)),
  weight: plot === 'meadow' ? 0.02 : 0.005,
});

export const paths: ModuleDesign[] = [
  {
    ...path('path', 'meadow', ['north', 'south'], 0.5, straight),
    props: { ...verge, fence: [onTurf(fence(3.6, 4).turn(1), 1.35, -0.4), 0.2] },
  },
  { ...path('path-bend', 'meadow', ['south', 'east'], 0.4, bend), props: verge },
  {
    ...path('path-fork', 'meadow', ['north', 'south', 'east'], 0.15, straight, bend),
    props: { ...verge, signpost: [onTurf(signpost, 1.1, -1.1), 0.7] },
  },
  path('path-under-cliff', 'foot-corner', ['south', 'east'], 0.1, bend),
  path('path-over-cliff', 'brink-nook', ['north', 'west'], 0.1, bend.turn(2)),
  {
    ...path('path-end', 'meadow', ['south'], 0.004, fromSouth(0.8), clearing(1.2, [0, 0.3])),
    props: { ...verge, cairn: [onTurf(join(boulder(0.6, 1), boulder(0.4, 2).move(0, 0.5, 0))), 1] },
  },
  {
    ...path(
      'well',
      'meadow',
      ['north', 'east', 'south', 'west'],
      0.03,
      fromSouth(1.5).around(4),
      clearing(2.1, [0, 0]),
      onTurf(well),
    ),
    props: { lamp: [onTurf(lamp(), 2, 2), 0.7], bench: [onTurf(bench().turn(0.5), -1.8, -1.8), 0.7] },
  },
  path(
    'lookout',
    'brink-side',
    ['north'],
    0.02,
    fromSouth(1.8).turn(2),
    clearing(1, [0, -1.5]),
    onTurf(bench(), 0, -0.9),
  ),
  path(
    'path-to-beach',
    'beach-side',
    ['north'],
    0.02,
    fromSouth(2.2).turn(2),
    clearing(0.68, [0, -2.2]),
    beached.move(0.6, 0, 0.7),
  ),
  path('mine', 'foot-side', ['south'], 0.02, fromSouth(1), onTurf(mine, 0, 0.4)),
  {
    ...path(
      'path-to-cove',
      'beach-nook',
      ['north'],
      0.02,
      trail(0, -HALF, 0, -2, -0.5, -0.7),
      clearing(0.7, [-0.5, -0.7]),
    ),
    mirror: true,
  },
  {
    ...doorstep('meadow', 'south', trail(0, HALF, 0, 2, -0.5, 0.8), (livery) => cottage(livery).move(0, 0, -0.7)),
    props: { lamp: [onTurf(lamp(), 1.2, 2.2), 0.4], fence: [onTurf(fence(1.8, 3), -1.8, 2.4), 0.6] },
  },
  {
    ...doorstep('foot-corner', 'south', trail(0, HALF, 0, 2.3, 0.9, 1), (livery) => hut(livery).move(1.65, 0, -0.3)),
    mirror: true,
  },
  {
    ...doorstep('brink-nook', 'north', trail(0, -HALF, 0, -2.2, -0.9, -0.7), (livery) =>
      hut(livery).turn(2).move(-1.35, 0, 0.6),
    ),
    mirror: true,
  },
];
