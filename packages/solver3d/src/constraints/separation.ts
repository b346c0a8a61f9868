import { WalkGraph } from '../level/walk-graph.ts';
import type { Constraint } from '../solver/index.ts';
import { type Definition, firstParts } from './definition.ts';
import { MODULES, required, whole } from './fields.ts';
import { listed } from './words.ts';

/** No two cells that hold one of the tiles are fewer than `distance` steps apart, walls or no walls. */
const keepApart =
  (tiles: Set<number>, distance: number): Constraint =>
  (board) => {
    const set = board.tiles((tile) => tiles.has(tile));
    const others = board.tiles((tile) => !tiles.has(tile));
    const map = new WalkGraph(board.lattice);

    function clearRound(cell: number): boolean {
      const { cells } = map.search([cell], { mostSteps: distance - 1 });
      board.spend(cells.length);
      return cells.every((other) => other === cell || board.keep(other, others));
    }

    return { update: (changed) => changed.find((cell) => board.test(cell, set) === 'yes' && !clearRound(cell)) };
  };

export const separation: Definition<'separation'> = {
  title: 'Separation',
  fields: { modules: MODULES, distance: required(whole('Distance', 0), 4) },
  describe: ({ modules, distance }) => `${distance} cells between any two of ${listed(modules)}`,
  build: (specs, { table }) => specs.map(({ modules, distance }) => keepApart(firstParts(table, modules), distance)),
};
