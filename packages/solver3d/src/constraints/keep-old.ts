import type { Constraint } from '../solver/index.ts';

/** Outweighs any weights and regions; six faces of it still fit in a number. */
const PER_FACE = 1e25;

/**
 * Favours in a reopened cell its old tile, and else the tiles that suit the most of its old neighbours,
 * so that a change heals in as few cells as it can.
 */
export const keepOld =
  (old: Int32Array): Constraint =>
  (board) => {
    const factors = new Float64Array(board.tileCount);
    return {
      weigh(cell) {
        const { tiles } = board.candidates(cell);
        for (const tile of tiles) factors[tile] = tile === old[cell] ? PER_FACE : 1;
        for (const face of board.faces) {
          const other = board.neighbour(cell, face);
          if (other >= 0) for (const tile of tiles) if (board.allows(tile, face, old[other])) factors[tile] *= PER_FACE;
        }
        return factors;
      },
    };
  };
