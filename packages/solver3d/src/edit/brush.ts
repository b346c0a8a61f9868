import type { Vec3 } from '../model/faces.ts';
import { readRecipe } from '../model/read-recipe.ts';
import type { Pin } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { World } from '../model/world.ts';
import type { GenerateResult } from '../table/conclude.ts';
import { cellNamed, tilesPinned } from '../table/pins.ts';
import type { RunOptions } from '../table/problem-of.ts';
import { allowance, unpinned } from './choices.ts';
import { keepOld } from './keep-old.ts';
import { recipeOf, solveAgain, tilesIn } from './reopen-world.ts';

/** What to paint, and where. `module` may be a `#tag`. */
export interface Stroke extends Omit<Pin, 'at'> {
  cells: Vec3[];
  /** Keeps the stroke as pins in the world's recipe, so that later edits and re-rolls leave it alone. */
  pin?: boolean;
}

/**
 * Paints a module or a tag on cells of a world, and re-solves as little round them as it can.
 * Cells where it could never stand are left out, unless that is all of them. The world given is not changed.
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
  let pins = stroke;
  if (stroke.length > 1) {
    const wave = allowance(table, unpinned(before, cells), options);
    const paint = wave.domains.of(tilesPinned(table, stroke[0]));
    const possible = stroke.filter(({ at }) => wave.domains.intersect(wave.domain(cellNamed(world.size, at)), paint));
    if (possible.length > 0) pins = possible;
  }
  const kept = unpinned(
    before,
    pins.map(({ at }) => at),
  );
  const recipe = { ...kept, pins: [...(kept.pins ?? []), ...pins] };
  const result = solveAgain(
    table,
    world,
    recipe,
    ({ constraints = [] }) => ({ base, order: 'scanline', constraints: [...constraints, keepOld(base)] }),
    options,
  );
  return result.world && !pin ? { ...result, world: { ...result.world, recipe: kept } } : result;
}
