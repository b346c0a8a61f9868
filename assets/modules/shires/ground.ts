// The ground of a cell, from the levels at its corners and the ways that cross it.
import { MathUtils } from 'three';
import type { Side } from '#model';
import { blend, type Color, noise, Shape, shade, type Triangle, type Vec2, type Vertex } from '../modelling/index.ts';
import { average, blendCorners, cut, insetsOf, type Spot, subdivide } from './contours.ts';
import { BANK, type Level, PALETTE, SEA } from './style.ts';
import { distanceFrom } from './ways.ts';

/** What a cell's ground is like. */
export interface Plot {
  lower: Level;
  upper: Level;
  /** By corner, 1 where it lies on the upper level and 0 on the lower. */
  rises: number[];
  road?: Side[];
  /** From where it enters to where it leaves. */
  river?: Side[];
  /** The radius that a square adds to the road, or a pond to the river. */
  square?: number;
  pond?: number;
}

/** A slope from the lower level to the upper: at each rise, the part of the height gained and the colour from there on. */
type Profile = [rise: number, height: number, color?: Color][];

const SHORE: Profile = [
  [0, 0],
  [0.22, 0],
  [0.39, 0, PALETTE.foam],
  [0.44, 0, PALETTE.wetSand],
  [0.49, 0.15, PALETTE.sand],
  [0.66, 0.5, '#86a04e'],
  [0.72, 1],
];

const CLIFF: Profile = [
  [0, 0],
  [0.36, 0, '#7d9c50'],
  [0.44, 0.14, PALETTE.darkRock],
  [0.48, 0.5, PALETTE.cliff],
  [0.535, 0.88, '#6f9749'],
  [0.57, 1],
];

/** Half of each one's width. */
const ROAD = 1.1;
const ROAD_CUTTING = 2.8;
const RIVER = 1.45;
const RIVER_BANKS = 2.2;

/** Along each side, where there is more than level grass to show. */
const SUBDIVISIONS = 4;
/** How far a shore or a cliff strays from its smooth line, in rise. */
const WOBBLE = 0.13;

const profileOf = ({ lower }: Plot): Profile => (lower === SEA ? SHORE : CLIFF);

const isLevel = ({ lower, upper }: Plot): boolean => lower === upper;

/** 0 on the cell's sides, and 1 well inside it. */
const inland = (point: Vec2): number => Math.min(1, 4 * Math.min(...insetsOf(point)));

/** Measures a plot at any point. Each seed bends its slopes in another way. */
export function survey(plot: Plot, seed = 0): (point: Vec2) => Spot {
  const [road, river] = [distanceFrom(plot.road ?? [], plot.square), distanceFrom(plot.river ?? [], plot.pond)];
  const wave = ([x, z]: Vec2): number =>
    (Math.sin(0.55 * x + 0.3 * z + 2.4 * seed) + Math.sin(0.8 * z - 0.45 * x + 4.1 * seed + 1)) / 2;
  return (point) => {
    const rise = blendCorners(plot.rises, point);
    const stray = WOBBLE * inland(point) * 4 * rise * (1 - rise) * wave(point);
    return { x: point[0], z: point[1], rise: rise + stray, road: road(point), river: river(point) };
  };
}

/** From 1 within `inner` to 0 beyond `outer`. */
const within = (distance: number, inner: number, outer: number): number =>
  MathUtils.clamp(MathUtils.inverseLerp(outer, inner, distance), 0, 1);

export function heightAt(plot: Plot, { rise, road, river }: Spot): number {
  const profile = profileOf(plot);
  const band = Math.max(
    0,
    profile.findLastIndex(([from]) => from <= rise),
  );
  const [[from, low], [to, high] = [1, 1]] = profile.slice(band);
  const slope = MathUtils.mapLinear(rise, from, to, low, high);
  const graded = plot.lower === SEA ? slope : MathUtils.lerp(slope, rise, within(road, ROAD, ROAD_CUTTING));
  const height = MathUtils.lerp(plot.lower.height, plot.upper.height, graded);
  return Math.max(SEA.height, height - BANK * within(river, RIVER, RIVER_BANKS));
}

/** Whether something of this radius can stand at a spot: on level grass, clear of the ways. */
export function isOpen(plot: Plot, { rise, road, river }: Spot, radius: number): boolean {
  const profile = profileOf(plot);
  const isOnGrass = rise >= profile[profile.length - 1][0] || (plot.lower !== SEA && rise < profile[1][0]);
  return (
    isOnGrass &&
    road > (isLevel(plot) || plot.lower === SEA ? ROAD : ROAD_CUTTING) + radius &&
    river > RIVER_BANKS + radius
  );
}

/** The colour at each corner of the polygon that has this middle. */
function paintOf(plot: Plot, middle: Spot): (spot: Spot) => Color {
  const { lower, upper } = plot;
  const slope = profileOf(plot).findLast(([from]) => from <= middle.rise)?.[2];
  const isShore = lower === SEA;
  const water = (rise: number): Color =>
    rise < 0.22
      ? blend(PALETTE.sea, PALETTE.shallows, rise / 0.22)
      : blend(PALETTE.shallows, PALETTE.lagoon, (rise - 0.22) / 0.2);
  if (isShore && middle.rise < SHORE[2][0])
    return ({ rise, river }) => blend(water(rise), PALETTE.river, within(river, RIVER, RIVER_BANKS) * rise * 3);
  if (middle.river < RIVER) return () => (slope && !isShore ? blend(PALETTE.river, PALETTE.foam, 0.7) : PALETTE.river);
  if (middle.river < RIVER_BANKS && !slope) return () => PALETTE.wetSand;
  if (middle.road < ROAD && !(isShore && slope && middle.rise < SHORE[5][0])) return () => PALETTE.path;
  if (slope) return () => slope;
  // Grass darkens toward the sides, which shows the hexagons without drawing a line.
  const { grass } = middle.rise > 0.5 ? upper : lower;
  return ({ x, z }) =>
    shade(grass, 0.93 + 0.1 * Math.min(...insetsOf([x, z])) + 0.03 * inland([x, z]) * Math.round(noise(1, [x, 0, z])));
}

export function ground(plot: Plot, seed = 0): Shape {
  const isPlain = isLevel(plot) && !plot.road && !plot.river;
  const lines: [keyof Spot, number][] = [
    ...profileOf(plot)
      .slice(1)
      .map(([rise]): [keyof Spot, number] => ['rise', rise]),
    ['road', ROAD],
    ['river', RIVER],
    ['river', RIVER_BANKS],
  ];
  const measure = survey(plot, seed);
  const polygons = lines.reduce(
    (parts, [key, value]) => parts.flatMap((polygon) => cut(polygon, key, value)),
    subdivide(isPlain ? 1 : SUBDIVISIONS).map((triangle) => triangle.map(measure)),
  );
  return new Shape(
    polygons.flatMap((polygon) => {
      const paint = paintOf(plot, average(polygon));
      const [first, ...rest] = polygon.map(
        (spot): Vertex => ({ at: [spot.x, heightAt(plot, spot), spot.z], color: paint(spot) }),
      );
      return rest.slice(1).map((vertex, index): Triangle => [first, vertex, rest[index]]);
    }),
  );
}
