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
const SKY = 255;
/** The noise sinks over this outer part of the map, so that no coast runs along its edge. */
const FADE = 0.38;
/** How far below sea level the shallows reach. */
const SHELF = 0.09;

const tidy = (value: number): number => Number(value.toPrecision(3));

export const region = (area: Area, weights: Weights): ConstraintSpec => ({ type: 'region', ...area, weights });

/** Where a field of noise lies between two values. */
export const band = (field: NonNullable<Area['noise']>, min: number, max: number): Area => ({
  noise: { ...field, ...(min > 0 && { min: tidy(Math.min(1, min)) }), ...(max < 1 && { max: tidy(max) }) },
});

/** Favours each corner that reaches a level `pull` times over. Below 1, it pushes them down. */
const toward = (level: Level, pull: number): Weights =>
  Object.fromEntries(range(4).map((index) => [`#${levelTag(level, index + 1)}`, tidy(pull ** (index + 1))]));

export function reliefOf({ scale, seaLevel, terrace, cliffs, straits }: Relief): ConstraintSpec[] {
  const ground = (min: number, max: number): Area => band({ scale, fade: FADE }, min, max);
  const cut = (level: Level, layer: number, at: number, pull: number): ConstraintSpec[] => [
    region({ height: [layer, layer], ...ground(at, 1) }, toward(level, pull)),
    region({ height: [layer, layer], ...ground(0, at) }, toward(level, 1 / pull)),
  ];
  /** Holds down the layers over a cut as well, for orders that decide them first. */
  const lid = (layer: number, at: number): ConstraintSpec =>
    region({ height: [layer, SKY], ...ground(0, at) }, toward('land', 0.01));
  const sink = { ...toward('land', 1e-4), ...toward('rock', 1e-4) };
  const terraces = range(TERRACES).flatMap((layer) => {
    const at = seaLevel + terrace * (layer + 1.2);
    return [...cut('rock', layer, at, layer ? 100 : 10), lid(layer + 1, layer ? at : seaLevel)];
  });
  return [
    ...cut('shoal', 0, seaLevel - SHELF, 100),
    ...cut('land', 0, seaLevel, 300),
    ...terraces,
    region({ height: [TERRACES, SKY] }, toward('rock', 0.001)),
    // A second field raises the first terrace straight from the sea.
    region({ height: [0, 0], ...band({ scale, seed: 1 }, 0, cliffs) }, toward('rock', 100)),
    // A contour of a third winds through the land. Bridges cross it, but never set out to sea.
    region(band({ scale: tidy(scale * 1.3), seed: 2 }, 0.5 - straits / 2, 0.5 + straits / 2), {
      ...sink,
      '#bridge': 25,
      '#jetty': 3,
    }),
    region(ground(0, seaLevel - SHELF), { '#bridge': 0.01 }),
    // Bays bite into the coasts that the map's edge would make straight.
    region({ radius: [0.68, 2], ...band({ scale: 2.5, seed: 4 }, 0.55, 1) }, sink),
    // The sea is lower towards the middle of a map, so that even a small one has its island.
    region({ height: [0, 0], radius: [0.2, 0.5], ...ground(seaLevel - 0.1, seaLevel) }, toward('land', 3e4)),
    region({ height: [0, 0], radius: [0, 0.2] }, toward('land', 3e7)),
    region({ height: [0, 0], radius: [0, 0.42] }, toward('shoal', 1e4)),
  ];
}
