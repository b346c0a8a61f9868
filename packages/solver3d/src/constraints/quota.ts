import type { Board, TileSet } from '../solver/index.ts';

/** How many cells, or groups of touching cells, are to hold some tiles. */
export interface Quota {
  tiles: Set<number>;
  min: number;
  max: number;
  groups?: boolean;
}

/**
 * Lets the number beyond the least grow in step with the map, so that it is not used up where the solver starts.
 * `weigh` gives factors that hold the tiles back, while so many of them are ahead of that pace.
 */
export function pace(
  board: Board,
  { tiles, min, max }: Quota,
): { set: TileSet; weigh(placed: number): Float64Array | undefined } {
  const without = Float64Array.from({ length: board.tileCount }, (_, tile) => +!tiles.has(tile));
  const lead = board.random.fraction();
  const due = (): number => Math.min(max, min + ((max - min) * board.decided) / board.cellCount + lead);
  return {
    set: board.tiles((tile) => tiles.has(tile)),
    weigh: (placed) => (placed >= due() ? without : undefined),
  };
}
