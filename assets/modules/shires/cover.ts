// What grows and stands on the grass. Each thing keeps near one corner, so that every plot with room there shares it.
import { cottage, farmhouse, hut, LIVERIES } from '../islands/buildings.ts';
import {
  blend,
  blob,
  box,
  bush,
  COLORS,
  type Color,
  cylinder,
  fir,
  join,
  type ModuleDesign,
  noise,
  range,
  repeat,
  rock,
  type Shape,
  shade,
  type Vec2,
} from '../modelling/index.ts';
import { heightAt, isOpen, type Plot, survey } from './ground.ts';
import { CORNERS, PALETTE } from './style.ts';

/** Some things at their places, and how much room each needs. */
export interface Cluster {
  places: Vec2[];
  radius: number;
  shape: Shape;
}

const broadleaf = (seed: number, color: Color): Shape =>
  join(
    cylinder(0.2, 1.4, 4, COLORS.bark, 0.14),
    join(blob(1.25, color, seed).move(0, 2.3, 0), blob(0.8, color, seed + 1).move(0.75, 1.75, 0.2)).paint(([, y]) =>
      blend(shade(color, 0.55), blend(color, '#f4f0a0', 0.18), (y - 1) / 2.4),
    ),
  );

const sheep = join(
  blob(0.42, COLORS.white, 1).scale(1.3, 0.9, 0.9).move(0, 0.42, 0),
  box(0.26, 0.26, 0.22, COLORS.iron).move(0.6, 0.42, 0),
);

/** So far from the centre toward a corner, and so far to the side of that line. */
function toward(corner: number, [along, across]: Vec2): Vec2 {
  const [x, z] = CORNERS[corner].map((value) => value / Math.hypot(...CORNERS[corner]));
  return [x * along - z * across, z * along + x * across];
}

/** A cluster for each corner. What `make` returns faces south, and is turned to face the cell's centre. */
const byCorner = (spots: Vec2[], radius: number, make: (seed: number) => Shape): Cluster[] =>
  CORNERS.map((_, corner) => {
    const places = spots.map((spot) => toward(corner, spot));
    const shape = repeat(places.length, (index) =>
      make(corner * spots.length + index)
        .turn((-corner * 4) / CORNERS.length)
        .move(places[index][0], 0, places[index][1]),
    );
    return { places, radius, shape };
  });

/** No two plants have the same size or turn. */
const grown = (plant: Shape, seed: number, size = 1): Shape =>
  plant.scale(size * (1 + 0.22 * noise(seed, [1, 0, 0]))).turn(seed * 0.7);

const LEAVES = [
  PALETTE.leaf,
  '#69a04a',
  '#8fb84c',
  '#69a04a',
  PALETTE.leaf,
  '#5c984c',
  '#8fb84c',
  '#5c984c',
  '#69a04a',
  PALETTE.amber,
];
const leafy = (seed: number): Shape => grown(broadleaf(seed, LEAVES[seed % LEAVES.length]), seed);
const needled = (seed: number): Shape =>
  grown(fir(seed, shade(PALETTE.pine, 1 + 0.2 * noise(seed, [2, 0, 0]))), seed, 0.95);

const OUTER: Vec2[] = [
  [6.5, 0.3],
  [5.1, -1.6],
];
const INNER: Vec2[] = [
  [4.7, 1.3],
  [2.3, -0.3],
];
const woodOf = (tree: (seed: number) => Shape): Cluster[] => [
  ...byCorner(OUTER, 0.5, tree),
  ...byCorner(INNER, 0.5, (seed) => tree(seed + 13)),
];

const { white, red, thatched, ochre } = LIVERIES;
const HOMES = [cottage(white), cottage(thatched), farmhouse(white), cottage(ochre), hut(red), cottage(white, 3.2, 3)];

const COVERS = {
  wood: woodOf(leafy),
  pines: woodOf(needled),
  houses: byCorner([[5.7, 0]], 1.4, (seed) => HOMES[seed].scale(0.88)),
  trees: byCorner([[5.4, 0.8]], 0.6, (seed) => join(leafy(seed), bush(seed).move(1.2, 0, 0.6))),
  rocks: byCorner([[4.6, -1.2]], 0.6, (seed) =>
    join(rock(0.8, seed, PALETTE.darkRock), rock(0.4, seed + 1, PALETTE.darkRock).move(1, 0, 0.3)),
  ),
  sheep: byCorner(
    [
      [3.6, 0.4],
      [2.6, -0.9],
    ],
    0.4,
    (seed) => sheep.turn(seed * 1.3),
  ),
};

/** By kind of cover, the chance that each of its clusters is there. */
export type Chances = Partial<Record<keyof typeof COVERS, number>>;

/** How many ways a slope is bent. */
export const LOOKS = 2;

const raised = new Map<Cluster, Map<number, Shape>>();

/** The same shape for the same height, so that it is stored once. */
function raise(cluster: Cluster, height: number): Shape {
  const byHeight = raised.get(cluster) ?? new Map<number, Shape>();
  if (!byHeight.has(height)) byHeight.set(height, cluster.shape.move(0, height, 0));
  raised.set(cluster, byHeight);
  return byHeight.get(height) as Shape;
}

/** The clusters that have room on a plot, as props. */
export function coverOf(plot: Plot, chances: Chances): NonNullable<ModuleDesign['props']> {
  const surveys = range(LOOKS).map((seed) => survey(plot, seed));
  const props = Object.entries(chances).flatMap(([kind, chance]) =>
    COVERS[kind as keyof Chances].flatMap((cluster, index) => {
      const spots = surveys.flatMap((measure) => cluster.places.map(measure));
      const heights = spots.map((spot) => Number(heightAt(plot, spot).toFixed(2)));
      const hasRoom = spots.every((spot, each) => isOpen(plot, spot, cluster.radius) && heights[each] === heights[0]);
      return hasRoom ? [[`${kind}-${index}`, [raise(cluster, heights[0]), chance]]] : [];
    }),
  );
  return Object.fromEntries(props);
}
