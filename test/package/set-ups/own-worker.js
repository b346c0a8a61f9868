import { serveSolver } from '/node_modules/mortise/packages/scene/dist/worker/index.js';

const banned =
  ({ prototypes }, module) =>
  (board) => {
    const others = board.tiles((tile) => prototypes[tile].module !== module);
    for (let cell = 0; cell < board.cellCount; cell++) board.keep(cell, others);
    return {};
  };

serveSolver({ constraints: { banned } });
