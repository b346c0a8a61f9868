// Bridges from brink to brink: a stone arch over a narrow gap, and planks on ropes over a wider one.
import type { Vec3 } from '#model';
import { byFace } from '../modelling/box.ts';
import {
  beam,
  box,
  COLORS,
  cylinder,
  extrude,
  join,
  type ModuleDesign,
  points,
  repeat,
  type Shape,
  shade,
} from '../modelling/index.ts';
import { basisOf, FORMS } from './forms.ts';
import { clearing, pathsAt, trail } from './paths.ts';
import { HALF, PALETTE, TURF } from './style.ts';
import { terrain } from './terrain.ts';

/** Half an arch, from its foot on the turf to its crown at the cell's south side. */
const halfArch = join(
  extrude(
    points(-1.9, 0.3, 0.1, 0.06, 0.7, 0.55, 1.7, 1, HALF, 1.2, HALF, 1.7, 1.2, 1.5, -1.9, TURF),
    1.8,
    PALETTE.rock,
  ),
  repeat(2, (side) =>
    join(
      extrude(
        points(-1.5, 0.3, 0.1, 0.04, 0.7, 0.5, 1.7, 0.95, HALF, 1.15, HALF, 2.25, 1.2, 2.05, -1.5, 1.25),
        0.3,
        PALETTE.rock,
      ),
      extrude(points(-1.5, 1.2, 1.2, 2, HALF, 2.2, HALF, 2.36, 1.2, 2.16, -1.5, 1.36), 0.44, PALETTE.masonry),
      extrude(
        points(0.1, 0.03, 0.7, 0.46, 1.7, 0.91, HALF, 1.11, HALF, 1.45, 1.6, 1.25, 0.5, 0.75, -0.3, 0.2),
        0.4,
        PALETTE.darkRock,
      ),
      box(0.48, 1.15, 0.48, PALETTE.rock, PALETTE.masonry).move(-1.55, 0.4, 0),
    ).move(0, 0, side ? 1 : -1),
  ),
).turn(-1);

/** Planks and hand ropes between two places along the z axis. `deck` and `rope` give their heights. */
function planking(from: number, to: number, deck: (z: number) => number, rope: (z: number) => number): Shape {
  const count = Math.round((to - from) / 0.5);
  const at = (index: number): number => from + ((to - from) * index) / count;
  const line = (height: (z: number) => number, index: number): Vec3 => [0.75, height(at(index)), at(index)];
  return repeat(count, (index) =>
    join(
      box(1.7, 0.09, 0.43, shade(COLORS.wood, 0.9 + 0.12 * (index % 3))).move(
        0,
        deck(at(index + 0.5)),
        at(index + 0.5),
      ),
      join(
        strand(line(deck, index), line(deck, index + 1)),
        strand(line(rope, index), line(rope, index + 1)),
        index % 2 === 1 && beam(line(deck, index - 0.5), line(rope, index - 0.5), 0.05, PALETTE.sand),
      ).paired(),
    ),
  );
}

/** A length of rope whose ends are cut square to the z axis, so that it meets the next cell's. */
const strand = (from: Vec3, to: Vec3): Shape =>
  box(0.09, 0.09, 1, COLORS.darkWood).warp(([x, y, z]) => {
    const end = z < 0 ? from : to;
    return [end[0] + x, end[1] + y - 0.06, end[2]];
  });

/** The sag of one bridge with a span between its heads, by the distance from its middle. */
const deck = (z: number): number => 0.1 + (TURF - 0.1) * (z / 6.3) ** 2;
const rope = (z: number): number => 0.95 + 1.2 * (z / 6.6) ** 2;
const atHead = (height: (z: number) => number) => (z: number) => height(z - 2 * HALF);

const ropeHead = join(
  planking(-0.5, HALF, atHead(deck), atHead(rope)),
  join(
    cylinder(0.15, 1.9, 5, COLORS.darkWood).move(0.8, TURF, -0.55),
    beam([0.8, 2.1, -0.55], [1, TURF, -1.9], 0.06, COLORS.darkWood),
  ).paired(),
);

const brink = terrain(FORMS['brink-side']);

const HEADS = ['stone-bridge', 'rope-bridge'].flatMap((name) => [name, `${name}-path`]);

/** A bridge's end, on open turf and at the end of a path. */
const headsOf = (name: string, shape: Shape, weight: number): ModuleDesign[] =>
  [false, true].map((hasPath) => ({
    name: hasPath ? `${name}-path` : name,
    model: [brink, shape, hasPath ? trail(0, -HALF, 0, -0.4) : clearing(1, [0, -1.5])],
    ...basisOf(FORMS['brink-side'], ['bridge'], { south: name, ...(hasPath && pathsAt('north')) }),
    walkable: ['north', 'east', 'south', 'west'],
    exclude: { east: HEADS, west: HEADS },
    weight: hasPath ? weight / 2 : weight,
  }));

export const bridges: ModuleDesign[] = [
  ...headsOf('stone-bridge', halfArch, 0.03),
  ...headsOf('rope-bridge', ropeHead, 0.06),
  {
    name: 'rope-bridge-span',
    model: planking(-HALF, HALF, deck, rope),
    faces: { ...byFace(() => 'air'), north: 'rope-bridge', south: 'rope-bridge' },
    flags: ['airborne', 'roof', 'inside'],
    walkable: ['north', 'south'],
    exclude: { north: ['rope-bridge-span'], south: ['rope-bridge-span'] },
    tags: ['bridge'],
    weight: 0.02,
  },
];
