import type { Color } from '../modelling/index.ts';

// All lengths are in metres.
export const CELL = 5;
export const HALF = CELL / 2;
export const STOREY = 3;
/** The top of the street, within its cell. */
export const STREET = 0.2;
/** The surface of the sea, within the bottom layer. */
export const TIDE = 1.4;

export const PALETTE = {
  paving: '#dcc7a5',
  masonry: '#b9a58d',
  coping: '#efe2c8',
  weed: '#5d7263',
  grass: '#8fb857',
  sea: '#3fa7b5',
  deep: '#24718c',
  shallows: '#7fd3cc',
  foam: '#e3f6ee',
  trim: '#fdf5e4',
  glass: '#34506b',
  green: '#3f7f68',
  blue: '#3f6f9e',
  red: '#c8483c',
  gold: '#f0bb45',
  pink: '#f2a0b0',
  copper: '#5fb3a1',
};

/** The colours of one house. */
export interface Livery {
  name: string;
  plaster: Color;
  tiles: Color;
  weight: number;
}

export const LIVERIES: Livery[] = [
  { name: 'cream', plaster: '#f8e9cb', tiles: '#d0603c', weight: 1.3 },
  { name: 'ochre', plaster: '#f5c05c', tiles: '#bd5038', weight: 1.1 },
  { name: 'coral', plaster: '#ee8a70', tiles: '#a94a3c', weight: 1 },
  { name: 'sky', plaster: '#8cc0dc', tiles: '#dd7845', weight: 0.8 },
  { name: 'sage', plaster: '#a9cfa4', tiles: '#5c6c88', weight: 0.6 },
];
