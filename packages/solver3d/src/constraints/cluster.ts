import type { Constraint } from '../solver/index.ts';
import { type Definition, tilesOfNames } from './definition.ts';
import { MODULES, names, number, required } from './fields.ts';
import { power } from './power.ts';
import { listed } from './words.ts';

/** Multiplies the weights of the tiles by `factor` for each neighbour that is known to hold one of those `near`. */
const weighByNeighbours =
  (tiles: Set<number>, near: Set<number>, factor: number): Constraint =>
  (board) => {
    const attractors = board.tiles((tile) => near.has(tile));
    const byCount = board.faces.map((_, index) =>
      Float64Array.from({ length: board.tileCount }, (_, tile) => (tiles.has(tile) ? power(factor, index + 1) : 1)),
    );
    return {
      weigh(cell) {
        let count = 0;
        for (const face of board.faces) {
          const other = board.lattice.neighbour(cell, face);
          if (other >= 0 && board.test(other, attractors) === 'yes') count++;
        }
        return count > 0 ? byCount[count - 1] : undefined;
      },
    };
  };

export const cluster: Definition<'cluster'> = {
  title: 'Cluster',
  fields: { modules: MODULES, near: names('Near'), factor: required(number('Factor', 0), 5) },
  describe: ({ modules, near, factor }) =>
    `${factor} times the weight of ${listed(modules)} beside ${near ? listed(near) : 'its like'}`,
  isSoft: () => true,
  suitsEndless: () => true,
  build: (specs, { table }) =>
    specs.map(({ modules, near = modules, factor }) =>
      weighByNeighbours(tilesOfNames(table, modules), tilesOfNames(table, near), factor),
    ),
};
