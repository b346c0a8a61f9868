// Jetties, and the fishers' huts beside them.
import {
  allCorners,
  barrel,
  boat,
  box,
  COLORS,
  crate,
  cylinder,
  join,
  lantern,
  type ModuleDesign,
  repeat,
  type Shape,
  sailboat,
  shade,
} from '../modelling/index.ts';
import { door, flanks, gabled, type Livery } from './buildings.ts';
import { basisOf, FORMS } from './forms.ts';
import { pathsAt, trail } from './paths.ts';
import { onWater, shallows } from './sea.ts';
import { afloat } from './shore.ts';
import { HALF, PALETTE, TURF } from './style.ts';
import { terrain } from './terrain.ts';
import { inLiveries } from './village.ts';

const DECK = TURF + 0.2;

/** Planks on piles along the z axis. */
function staging(from: number, to: number, width = 1.7): Shape {
  const planks = Math.round((to - from) / 0.5);
  const piles = Math.round((to - from) / 2);
  const at = (index: number, count: number): number => from + ((to - from) * (index + 0.5)) / count;
  return join(
    repeat(planks, (plank) =>
      box(width, 0.09, 0.44, shade(COLORS.wood, 0.9 + 0.12 * (plank % 3))).move(0, DECK - 0.09, at(plank, planks)),
    ),
    box(0.16, 0.2, to - from, COLORS.darkWood)
      .move(width / 2 - 0.25, DECK - 0.29, (from + to) / 2)
      .paired(),
    repeat(piles, (pile) =>
      cylinder(0.13, DECK + 0.4, 5, COLORS.darkWood).move(width / 2, 0, at(pile, piles)),
    ).paired(),
  );
}

const beach = terrain(FORMS['beach-side']);
const root = join(beach, staging(-2, HALF));

const end = join(
  staging(-HALF, 0.5),
  staging(0.5, 2.5, 3.2),
  join(
    barrel().move(-1, 0, 1.9),
    crate().turn(0.2).move(-1, 0, 1.1),
    box(0.12, 1.6, 0.12, COLORS.darkWood).move(1.3, 0, 2.2),
    lantern().move(1.3, 1.6, 2.2),
  ).move(0, DECK, 0),
);

/** It stands on piles, with its door to the land. */
const boathouse = (livery: Livery): Shape =>
  join(
    staging(-2, 2.5, 3.2).move(0, -TURF, 0),
    join(gabled(2.5, 2.7, 1.75, 3.3, livery), flanks(2.5, 2.7, 1), door(livery.door).move(0, 0, 1.4).around(2)).move(
      0,
      DECK - TURF,
      0.4,
    ),
  );

export const harbour: ModuleDesign[] = [
  ...[false, true].map(
    (hasPath): ModuleDesign => ({
      name: hasPath ? 'jetty-path' : 'jetty',
      model: hasPath ? [root, trail(0, -HALF, 0, -1.9)] : root,
      ...basisOf(FORMS['beach-side'], ['coast', 'jetty'], { south: 'jetty', ...(hasPath && pathsAt('north')) }),
      walkable: ['north', 'east', 'south', 'west'],
      weight: hasPath ? 1 : 0.25,
      props: { boat: [afloat(boat(PALETTE.blue).scale(0.75).turn(0.1), 2, 2.2), 0.5] },
    }),
  ),
  {
    name: 'jetty-end',
    model: [shallows, end],
    ...onWater(allCorners(true), ['jetty'], { north: 'jetty' }),
    walkable: ['north'],
    exclude: { north: ['jetty-end'] },
    weight: 0.002,
    props: {
      sailboat: [afloat(sailboat(PALETTE.red).turn(1), -1.8, -1.3), 0.6],
      boat: [afloat(boat(PALETTE.pine).scale(0.85).turn(0.95), 1.7, -1.2), 0.6],
    },
  },
  {
    name: 'boathouse',
    ...inLiveries(beach, boathouse),
    ...basisOf(FORMS['beach-side'], ['coast', 'village', 'house']),
    weight: 0.02,
  },
];
