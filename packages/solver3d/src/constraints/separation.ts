import { WalkGraph } from '../level/walk-graph.ts';
import { everyFace } from '../level/walkable.ts';
import type { Constraint } from '../solver/index.ts';
import { type Definition, firstParts } from './definition.ts';
import { MODULES, required, whole } from './fields.ts';
import { listed } from './words.ts';

/** No two cells that hold one of the tiles are fewer than `distance` steps apart, walls or no walls. */
const keepApart =
  (tiles: Set<number>, distance: number): Constraint =>
  (board) => {
    const { size, wrap } = board;
    const set = board.tiles((tile) => tiles.has(tile));
    const isMember = Uint8Array.from({ length: board.tileCount }, (_, tile) => +tiles.has(tile));
    const others = board.tiles((tile) => !tiles.has(tile));
    const columns = size[0] * size[2];
    // Steps along the ground and between layers add up, so one search of the ground serves every layer that they can stand in.
    const ground = new WalkGraph(board.lattice, (cell) => (cell < columns ? everyFace(board.grid) : 0));
    const canStandIn = (layer: number): boolean => {
      for (let column = 0; column < columns; column++)
        if (board.test(layer * columns + column, set) !== 'no') return true;
      return false;
    };
    const layers = [...Array(size[1]).keys()].filter(canStandIn);

    function clearRound(cell: number): boolean {
      const { cells, steps } = ground.search([cell % columns], { mostSteps: distance - 1 });
      board.spend(cells.length);
      for (const layer of layers) {
        const apart = Math.abs(layer - Math.floor(cell / columns));
        const climb = wrap[1] ? Math.min(apart, size[1] - apart) : apart;
        for (let index = 0; index < cells.length && steps[index] + climb < distance; index++) {
          const other = layer * columns + cells[index];
          if (other !== cell && !board.keep(other, others)) return false;
        }
      }
      return true;
    }

    return {
      watches: set,
      update(changed) {
        for (const cell of changed)
          if (board.tile(cell) >= 0 && isMember[board.tile(cell)] && !clearRound(cell)) return cell;
        return undefined;
      },
    };
  };

export const separation: Definition<'separation'> = {
  title: 'Separation',
  fields: { modules: MODULES, distance: required(whole('Distance', 0), 4) },
  describe: ({ modules, distance }) => `${distance} cells between any two of ${listed(modules)}`,
  build: (specs, { table }) => specs.map(({ modules, distance }) => keepApart(firstParts(table, modules), distance)),
};
