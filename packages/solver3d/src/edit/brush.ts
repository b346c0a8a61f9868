import { keepOld } from '../constraints/keep-old.ts';
import { EMPTY } from '../core/domains.ts';
import type { Vec3 } from '../model/faces.ts';
import { readRecipe } from '../model/read-recipe.ts';
import type { Pin, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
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

/** Moves each cell of a stroke to the nearest layer where its paint could ever stand, and drops those that have none. */
function settled(table: Table, recipe: SettledRecipe, stroke: Pin[]): Pin[] {
  if (stroke.length === 0) return stroke;
  const wave = allowance(table, recipe);
  const paint = wave.domains.of(tilesPinned(table, stroke[0]));
  const possible = stroke.flatMap(({ at: [x, y, z], ...what }): Pin[] => {
    const column = Array.from({ length: recipe.size[1] }, (_, layer): Vec3 => [x, layer, z]);
    const at = column
      .sort((a, b) => Math.abs(a[1] - y) - Math.abs(b[1] - y))
      .find((place) => wave.domains.intersect(wave.domain(cellNamed(recipe.size, place)), paint) !== EMPTY);
    return at ? [{ ...what, at }] : [];
  });
  // With nothing left, the stroke as it was given fails, and says why.
  return possible.length > 0 ? possible : stroke;
}

/**
 * Paints a module or a tag on cells of a world, and re-solves as little round them as it can.
 * Unless it is pinned, paint moves to the nearest layer where it can stand, and skips columns with none.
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
  const base = tilesIn(table, world);
  const stroke = readRecipe({ pins: cells.map((at) => ({ ...what, at })) }, 'stroke').pins ?? [];
  const before = recipeOf(world);
  const pins = pin ? stroke : settled(table, unpinned(before, cells), stroke);
  const kept = unpinned(
    before,
    pins.map(({ at }) => at),
  );
  const recipe = { ...kept, pins: [...(kept.pins ?? []), ...pins] };
  const result = solveAgain(
    table,
    world,
    recipe,
    (problem) => ({
      base,
      extras: extrasWith(problem, base),
      order: 'scanline',
      constraints: [...(problem.constraints ?? []), keepOld(base)],
    }),
    options,
  );
  return result.world && !pin ? { ...result, world: { ...result.world, recipe: kept } } : result;
}
