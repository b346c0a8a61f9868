// All lengths are in metres.
export const CELL = 6;
export const HALF = CELL / 2;
/** The height of a cell, and so of one terrace above the next. */
export const TIER = 4.5;
/** The top of the turf, within its cell. */
export const TURF = 0.6;
/** The surface of the sea, within the bottom layer. */
export const TIDE = 0.15;

export const PALETTE = {
  sea: '#2f8ca6',
  shallows: '#55bdbd',
  lagoon: '#a2e2d0',
  foam: '#f4fbf3',
  sand: '#f2dca8',
  wetSand: '#dcc590',
  rock: '#e8d8b6',
  darkRock: '#b3a691',
  wetRock: '#93957f',
  masonry: '#f1e6cf',
  grass: '#9bba5a',
  paleGrass: '#aec766',
  darkGrass: '#729c4c',
  path: '#e2c791',
  soil: '#99704a',
  wheat: '#ecc75e',
  pine: '#3f7f5c',
  leaf: '#7fae48',
  amber: '#eaa53c',
  blossom: '#f2aeb0',
  plaster: '#fbf3e2',
  ochre: '#f2c469',
  red: '#c9503e',
  tiles: '#d96c48',
  thatch: '#d9ab5c',
  slate: '#63768c',
  blue: '#3f6f9e',
  glass: '#34455c',
};
