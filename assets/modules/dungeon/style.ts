// The dungeon's measures, in metres, and its colours.
export const CELL = 5;
export const HALF = CELL / 2;
export const STOREY = 3.6;

// Heights within a layer.
export const PLINTH = 0.06;
export const FLOOR = 0.3;
export const LAKE = 0.3;
export const LAVA = 1.1;
/** Where the rock is cut away, so that one can look in from above. */
export const CUT = 1.55;
export const WALL_TOP = 1.95;
export const PARAPET_TOP = 0.95;

// Distances from a cell's centre.
/** To the face of a wall: half a corridor's width. */
export const INNER = 1.35;
/** To the back of a wall, and to the edge of a cliff. */
export const OUTER = 1.8;
export const WALL_LINE = (INNER + OUTER) / 2;

export const PALETTE = {
  rock: '#48425a',
  cliff: '#6c6076',
  depths: '#2b2636',
  stone: '#948689',
  mortar: '#5a4f5c',
  trim: '#d0bda4',
  sand: '#e2b877',
  clay: '#bb5a3e',
  moss: '#7f9c84',
  soot: '#6b626c',
  bone: '#f3e9d0',
  red: '#bd3438',
  blue: '#34619b',
  gold: '#ffc531',
  lake: '#1f4f5c',
  shallows: '#3b8c8c',
  water: '#49c2c0',
};

/** The colours that shine by their own light. */
export const GLOW = {
  ember: '#d9361a',
  lava: '#ff6a17',
  flame: '#ffa726',
  spark: '#ffe27a',
  shimmer: '#2598a6',
  crystal: '#41d6cf',
  glint: '#b5fbee',
};
