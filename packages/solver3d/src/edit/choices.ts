import type { Wave } from '../kernel/wave.ts';
import type { Vec3 } from '../model/faces.ts';
import { entryOf } from '../model/pieces.ts';
import type { ConstraintSpec, SettledRecipe } from '../model/recipe.ts';
import type { Table } from '../model/table.ts';
import type { PaletteEntry, World } from '../model/world.ts';
import { Search } from '../search/search.ts';
import { cellNamed } from '../table/pins.ts';
import { problemOf } from '../table/problem-of.ts';
import { recipeOf, tilesIn } from './reopen-world.ts';

/** Something that could stand in a cell. */
export interface Choice extends PaletteEntry {
  /** Whether it fits the neighbours as they are; if not, some of them would have to change. */
  fits: boolean;
}

/** A recipe without its pins in these cells. */
export function unpinned(recipe: SettledRecipe, cells: Vec3[]): SettledRecipe {
  const cleared = new Set(cells.map((at) => cellNamed(recipe.size, at)));
  return { ...recipe, pins: recipe.pins?.filter(({ at }) => !cleared.has(cellNamed(recipe.size, at))) };
}

const isByPlace = (spec: ConstraintSpec): boolean =>
  spec.type === 'wrap' || (spec.type === 'region' && !!(spec.allow || spec.forbid));

/** What the kit and the recipe allow in each cell, whatever stands round it now. Modules of weight 0 count too. */
export function allowance(table: Table, recipe: SettledRecipe): Wave {
  const weights = table.rules.weights.map((weight) => weight || 1);
  const problem = problemOf(table, {
    ...recipe,
    order: 'scanline',
    constraints: recipe.constraints?.filter(isByPlace),
  });
  // The usual weights are kept where they will do, so that the compiled rules are too.
  return new Search(problem.weights?.includes(0) ? { ...problem, weights } : problem).wave;
}

/** Lists what could stand in a cell of a world, if it were not pinned. */
export function choicesAt(table: Table, world: World, at: Vec3): Choice[] {
  const tiles = tilesIn(table, world);
  const cell = cellNamed(world.size, at);
  const wave = allowance(table, unpinned(recipeOf(world), [at]));
  const { domains, lattice } = wave;
  return [...domains.tiles(wave.domain(cell))].flatMap((tile) => {
    const fits = [0, 1, 2, 3, 4, 5].every((face) => {
      const other = lattice.neighbour(cell, face);
      return other < 0 || domains.allows(tile, face, tiles[other]);
    });
    const prototype = table.prototypes[tile];
    return prototype.turns.map((turn) => ({ ...entryOf(prototype, turn), fits }));
  });
}
