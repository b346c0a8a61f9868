// All lengths are in metres. Each corner of the grid is one block of a house, and a cell holds a quarter of eight blocks.
export const CELL = 4.4;
export const HALF = CELL / 2;
export const STOREY = 3.3;
/** Where in a cell the blocks of its lower corners end and those of its upper corners begin. */
export const FLOOR = 1.25;
/** The surface of the sea, within the bottom layer. */
export const TIDE = 0.25;
/** How far the outer corner of a wall is rounded. */
export const ROUNDING = 0.45;

/** The plaster of the houses, each with the noise up to which it is used. Like colours lie next to each other. */
export const PLASTERS: [name: string, color: string, max: number][] = [
  ['red', '#e2685a', 0.3],
  ['coral', '#f5a184', 0.38],
  ['yellow', '#f7cd68', 0.46],
  ['white', '#faf0dc', 0.55],
  ['green', '#9fd0a6', 0.62],
  ['sky', '#8fc6e4', 0.71],
  ['blue', '#7f97d6', 1],
];

export const TILES = '#dc7550';
