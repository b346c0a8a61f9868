import { keepOld } from '../constraints/keep-old.ts';
import { EMPTY } from '../kernel/domains.ts';
import type { Wave } from '../kernel/wave.ts';
import type { Vec3 } from '../model/faces.ts';
import { readRecipe } from '../model/read-recipe.ts';
import type { Pin } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import type { Problem } from '../search/problem.ts';
import type { GenerateResult } from '../table/conclude.ts';
import { cellNamed, tilesPinned } from '../table/pins.ts';
import type { RunOptions } from '../table/problem-of.ts';
import { extrasWith } from './admit.ts';
import { allowance, unpinned } from './choices.ts';
import { recipeOf, solveAgain, tilesIn } from './reopen-world.ts';

/** What to paint, and where. `module` may be a `#tag`. */
export interface Stroke extends Omit<Pin, 'at'> {
  cells: Vec3[];
  /** Keeps the stroke as pins in the world's recipe, so that later edits and re-rolls leave it alone. */
  pin?: boolean;
}

/** Moves each cell of a stroke to the layer, nearest to `lift` above it, where its paint could ever stand, if any. */
function settled(table: Table, allowed: Wave, stroke: Pin[], lift: number): Pin[] {
  const { domains, lattice } = allowed;
  const colour = domains.of(tilesPinned(table, stroke[0]));
  const possible = stroke.flatMap(({ at: [x, y, z], ...what }): Pin[] => {
    const column = Array.from({ length: lattice.size[1] }, (_, layer): Vec3 => [x, layer, z]);
    const at = column
      .sort((a, b) => Math.abs(a[1] - y - lift) - Math.abs(b[1] - y - lift))
      .find((place) => domains.intersect(allowed.domain(cellNamed(lattice.size, place)), colour) !== EMPTY);
    return at ? [{ ...what, at }] : [];
  });
  // With nothing left, the stroke as it was given fails, and says why.
  return possible.length > 0 ? possible : stroke;
}

/** Solves a world again with these pins in place of any in their cells. Its recipe keeps them only if they are to `stay`. */
function paint(table: Table, world: World, pins: Pin[], stay: boolean, options?: RunOptions): GenerateResult {
  const base = tilesIn(table, world);
  const kept = unpinned(
    recipeOf(world),
    pins.map(({ at }) => at),
  );
  const changes = (problem: Problem): Partial<Problem> => ({
    base,
    extras: extrasWith(problem, base),
    order: 'scanline',
    constraints: [...(problem.constraints ?? []), keepOld(base)],
  });
  const result = solveAgain(table, world, { ...kept, pins: [...(kept.pins ?? []), ...pins] }, changes, options);
  return result.world && !stay ? { ...result, world: { ...result.world, recipe: kept } } : result;
}

/**
 * Paints a module or a tag on cells of a world, and re-solves as little round them as it can.
 * Unless it is pinned, paint moves to the nearest layer where it can stand, and skips columns with none;
 * a stroke that fails is tried once more, a layer higher.
 * The world given is not changed.
 *
 * @example
 * const { world: painted } = brush(table, world, { module: '#road', cells: [[4, 0, 4], [5, 0, 4]] });
 */
export function brush(
  table: Table,
  world: World,
  { cells, pin, ...what }: Stroke,
  options?: RunOptions,
): GenerateResult {
  const stroke = readRecipe({ pins: cells.map((at) => ({ ...what, at })) }, 'stroke').pins ?? [];
  if (pin || stroke.length === 0) return paint(table, world, stroke, true, options);
  const allowed = allowance(table, unpinned(recipeOf(world), cells));
  const lifted = (by: number): GenerateResult =>
    paint(table, world, settled(table, allowed, stroke, by), false, options);
  const result = lifted(0);
  if (result.world || cells.some(([, y]) => y + 1 >= world.size[1])) return result;
  // What may stand in a layer cell by cell may still be unable to run along it, as a pit under a row of rooms.
  const higher = lifted(1);
  return higher.world ? higher : result;
}
