// Sockets alone make land that is sound but aimless. A relief gives it shape: it cuts one field of noise at rising
// heights, and on either side of each cut it weighs modules by how many of their corners reach that level.
import type { Area, ConstraintSpec } from '#model';
import { range } from '../modelling/index.ts';
import { type Level, levelTag } from './forms.ts';

type Weights = Record<string, number>;

export interface Relief {
  /** About how wide an island is, in cells. */
  scale: number;
  /** The noise, from 0 to 1, at the shore. */
  seaLevel: number;
  /** How much more of it raises each terrace. */
  terrace: number;
  /** About how much of the coast is cliff, from 0 to 1. */
  cliffs: number;
  /** The width of the straits that part one island from the next, in noise. */
  straits: number;
}

const TERRACES = 4;
/** The noise sinks over this outer part of the map, so that no coast runs along its edge. */
const FADE = 0.38;
const SHELF = 0.1;

const tidy = (value: number): number => Number(value.toPrecision(3));

const onField = (value: number): number => tidy(Math.min(1, value));

export const region = (area: Area, weights: Weights): ConstraintSpec => ({ type: 'region', ...area, weights });

/** Favours each corner that reaches a level `pull` times over. Below 1, it pushes them down. */
const toward = (level: Level, pull: number): Weights =>
  Object.fromEntries(range(4).map((index) => [`#${levelTag(level, index + 1)}`, tidy(pull ** (index + 1))]));

export function reliefOf({ scale, seaLevel, terrace, cliffs, straits }: Relief): ConstraintSpec[] {
  const above = (min: number): Area => ({ noise: { scale, fade: FADE, min: onField(min) } });
  const below = (max: number): Area => ({ noise: { scale, fade: FADE, max: onField(max) } });
  const cut = (level: Level, layer: number, at: number, pull: number): ConstraintSpec[] => [
    region({ height: [layer, layer], ...below(at) }, toward(level, 1 / pull)),
    region({ height: [layer, layer], ...above(at) }, toward(level, pull)),
  ];
  const lowland = { ...toward('shoal', 1e4), ...toward('land', 1e5) };
  return [
    ...cut('shoal', 0, seaLevel - SHELF, 100),
    ...cut('land', 0, seaLevel, 1e3),
    ...range(TERRACES).flatMap((layer) => cut('rock', layer, seaLevel + terrace * (layer + 1), layer ? 100 : 10)),
    region({ height: [TERRACES, 255] }, toward('rock', 1e-3)),
    // Another field raises the first terrace straight from the sea.
    region({ height: [0, 0], noise: { scale, seed: 1, max: cliffs } }, toward('rock', 100)),
    // The sea is lower in the middle of a map, so that even a small one has its island.
    region(
      { height: [0, 0], radius: [0, 0.4], noise: { scale, fade: FADE, min: tidy(seaLevel - 0.2), max: seaLevel } },
      lowland,
    ),
    // A contour of a third field winds through the land.
    region(
      { noise: { scale: scale * 1.3, seed: 2, min: tidy(0.5 - straits / 2), max: tidy(0.5 + straits / 2) } },
      { ...toward('land', 1e-7), ...toward('rock', 1e-5), '#bridge': 20 },
    ),
    // Bridges cross those straits, but never set out to sea.
    region(below(seaLevel), { '#bridge': 0.01 }),
  ];
}
