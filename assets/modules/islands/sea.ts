// Open water: the deep, the shallows round the land, and the shelf between them.
import { EDGE } from '#model';
import {
  allCorners,
  blend,
  boat,
  type Color,
  type Corners,
  CROSSINGS,
  fill,
  floor,
  join,
  loft,
  type ModuleDesign,
  points,
  polygon,
  rectangle,
  ring,
  type Shape,
  sailboat,
  sidesOf,
} from '../modelling/index.ts';
import { cornersInside, cornersOutside, countOf, type Region, rowsAlong, wobble } from './contours.ts';
import { type Basis, levelTag } from './forms.ts';
import { afloat, reef, sandbank, skerry } from './shore.ts';
import { CELL, PALETTE, TIDE } from './style.ts';

const deep = floor(rectangle(CELL), TIDE, PALETTE.sea);
export const shallows = floor(rectangle(CELL), TIDE, PALETTE.shallows);

/** The water darkens in two steps as the bottom falls away. */
function shelf(shoal: Region, seed: number): Shape {
  const [outer, inner] = rowsAlong(shoal, (station) =>
    points(1.1 + 0.25 * wobble(seed, station), TIDE, -1.1 + 0.25 * wobble(seed + 1, station), TIDE),
  );
  return join(
    polygon([...outer, ...ring(cornersOutside(shoal), TIDE).reverse()], PALETTE.sea),
    loft([outer, inner], blend(PALETTE.sea, PALETTE.shallows, 0.42), false),
    polygon([...inner, ...ring(cornersInside(shoal), TIDE)].reverse(), PALETTE.shallows),
  );
}

/** What follows from which corners are shallow. */
export function onWater(shoal: Region, tags: string[] = [], faces: Partial<Basis['faces']> = {}): Basis {
  const corners: Corners = fill(shoal, 'shallows', 'sea');
  const count = countOf(shoal);
  return {
    corners: [...corners, ...allCorners('air')],
    faces: { ...sidesOf(corners), top: 'air', bottom: EDGE, ...faces },
    flags: count ? ['grounded', 'roof', 'inside'] : ['grounded', 'roof'],
    tags: ['water', ...tags, ...(count ? ['shallows', levelTag('shoal', count)] : ['sea'])],
  };
}

const underSail = (hull: Color, canvas: Color, heading: number): Shape[] => [
  deep,
  afloat(sailboat(hull, canvas).scale(1.1).turn(heading)),
];

const whitecap = (length: number): Shape =>
  floor(points(-1, 0.1, -0.3, -0.14, 0.4, -0.12, 1, 0.12, 0.3, 0.02, -0.3, 0.02), 0.05, PALETTE.shallows).scale(
    length,
    1,
    1.3,
  );

const ripples = afloat(join(whitecap(1.1).move(-0.8, 0, -1), whitecap(0.7).move(0.6, 0, -0.2)));

export const sea: ModuleDesign[] = [
  {
    name: 'sea',
    model: deep,
    ...onWater(allCorners(false)),
    // One wind blows over the whole map.
    turns: [0],
    weight: 4,
    props: { ripples: [ripples, 0.1], ripple: [afloat(whitecap(0.9), 1, 1.8), 0.1] },
  },
  {
    name: 'sailboat',
    model: underSail(PALETTE.blue, PALETTE.plaster, 0.3),
    alternatives: { red: [underSail(PALETTE.plaster, PALETTE.red, 0.55), 0.7] },
    ...onWater(allCorners(false), ['boat']),
    turns: [0],
    weight: 0.04,
  },
  ...(['corner', 'side', 'nook'] as const).map(
    (crossing): ModuleDesign => ({
      name: `shelf-${crossing}`,
      model: shelf(CROSSINGS[crossing], 1),
      alternatives: { b: [shelf(CROSSINGS[crossing], 3), 1] },
      ...onWater(CROSSINGS[crossing]),
      weight: crossing === 'side' ? 2 : 1,
    }),
  ),
  {
    name: 'shallows',
    model: shallows,
    ...onWater(allCorners(true)),
    weight: 2,
    props: { boat: [afloat(boat(PALETTE.ochre).scale(0.85).turn(0.4)), 0.04] },
  },
  {
    name: 'skerry',
    model: [shallows, skerry(3, 3.8).scale(1.3, 1, 1.3).move(-0.5, 0, 0)],
    alternatives: {
      reef: [
        [shallows, afloat(join(reef(0.9, 1), reef(0.55, 2).move(1.4, 0, 0.8), reef(0.35, 3).move(-0.6, 0, 1.6)))],
        1.5,
      ],
    },
    ...onWater(allCorners(true), ['rocks']),
    weight: 0.2,
  },
  { name: 'sandbank', model: [shallows, sandbank], ...onWater(allCorners(true), ['beach']), weight: 0.1 },
];
