import { cellIndex, cellPlace, type Vec3 } from '../grid/places.ts';
import { cellNamed } from '../model/names.ts';
import { hashSeed, mix } from '../model/random.ts';
import { list, triple } from '../model/readers.ts';
import type { Pin } from '../model/recipe.ts';
import { tilesPinned } from '../table/pins.ts';
import { readRecipe } from '../table/read-recipe.ts';
import { crossings } from './crossings.ts';
import type { Attempt, LocalSolver } from './local-solver.ts';
import { columnsAround, FARTHEST_REACH, REACHES, withMirrorImages } from './reach.ts';
import type { Edit } from './refusal.ts';

/** What to paint, and where. `module` may be a `#tag`. */
export interface Stroke extends Omit<Pin, 'at'> {
  cells: Vec3[];
  /** Keeps the stroke as pins in the world's recipe, so that later edits and re-rolls leave it alone. */
  pin?: boolean;
}

const RETRIES = 4;

/** A stroke as one pin for each of its cells. */
function pinsOf({ cells, pin: _, ...what }: Stroke, size: Vec3): Pin[] {
  const places = list(triple())(cells, 'stroke.cells');
  const { pins = [] } = readRecipe({ pins: places.map((at) => ({ ...what, at })) }, 'stroke');
  return [...new Map(pins.map((pin) => [cellNamed(size, pin.at), pin])).values()];
}

/** Returns a test of whether the kit and the recipe allow a pin's paint at a place, whatever stands round it now. */
function standingTest({ table, solver }: LocalSolver, pin: Pin): (at: Vec3) => boolean {
  const colour = new Set(tilesPinned(table, pin));
  return (at) => solver.allowed(cellIndex(solver.lattice.size, ...at)).some((tile) => colour.has(tile));
}

/** Moves each cell of a stroke to the layer nearest to `lift` above it where its paint could stand, or drops it. */
function settled(local: LocalSolver, stroke: Pin[], lift: number): Pin[] {
  const canStand = standingTest(local, stroke[0]);
  return stroke.flatMap(({ at: [x, y, z], ...what }) => {
    const at = Array.from({ length: local.solver.lattice.size[1] }, (_, layer): Vec3 => [x, layer, z])
      .sort((a, b) => Math.abs(a[1] - y - lift) - Math.abs(b[1] - y - lift))
      .find(canStand);
    return at ? [{ ...what, at }] : [];
  });
}

/**
 * The stroke on each layer that is worth trying: its own, the one above, and those below. Paint that may stand in a
 * layer cell by cell may still be unable to run along it, as a street at the height of the roofs.
 */
function onEachLayer(local: LocalSolver, stroke: Pin[]): Pin[][] {
  const highest = stroke.reduce((most, { at }) => Math.max(most, at[1]), 0);
  const lifts = [0, 1, ...Array.from({ length: highest }, (_, index) => -1 - index)];
  const strokes = lifts.map((lift) => settled(local, stroke, lift)).filter(({ length }) => length > 0);
  const distinct = new Map(strokes.map((each) => [each.map(({ at }) => at).join(), each]));
  return distinct.size > 0 ? [...distinct.values()] : [stroke];
}

/** Attempts that paint these cells, with ever more room round them. */
function* painting(local: LocalSolver, paint: Pin[]): Generator<Attempt> {
  const { recipe, solver } = local;
  const painted = paint.map((pin) => local.cellOf(pin));
  const cells = withMirrorImages(solver.lattice, recipe, painted);
  // Places and not indices, so that a stroke does the same in a world of any size.
  const seed = painted.flatMap((cell) => cellPlace(recipe.size, cell)).reduce(mix, hashSeed(recipe.seed));
  yield { cells, seed, paint };
  for (const reach of REACHES) yield { cells: columnsAround(solver.lattice, cells, reach), seed, paint };
  // Where there is barely room, holding on to the old tiles can lead a search astray.
  for (let retry = 1; retry <= RETRIES && local.failure === 'gave-up'; retry++)
    yield {
      cells: columnsAround(solver.lattice, cells, FARTHEST_REACH),
      seed: mix(seed, retry),
      paint,
      isAfresh: true,
    };
  const only = crossings(local, paint);
  if (!only) return;
  for (const reach of REACHES) yield { cells: columnsAround(solver.lattice, cells, reach), seed, paint, only };
}

/** Unless it is pinned, paint moves to the nearest layer where it can stand, and skips columns with none. */
export function brushing(stroke: Stroke, size: Vec3): Edit {
  const pins = pinsOf(stroke, size);
  return {
    *attempts(local) {
      for (const paint of stroke.pin ? [pins] : onEachLayer(local, pins)) yield* painting(local, paint);
    },
    at: pins[0].at,
    failed: `"${stroke.module}" cannot be painted there`,
    otherwise(local) {
      const canStand = standingTest(local, pins[0]);
      const barred = pins.filter(({ at }) => !canStand(at));
      return barred.length === pins.length || (stroke.pin && barred.length > 0)
        ? `it can never stand at ${barred[0].at.join(', ')}, on that layer and that near the world's edge`
        : `the kit has no pieces that join it to the world within ${FARTHEST_REACH} cells`;
    },
  };
}
