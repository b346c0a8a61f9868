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
  paving: '#dfc6a0',
  pavement: '#f5e4c0',
  sandstone: '#e8c893',
  brick: '#d08a68',
  masonry: '#c6ad8b',
  coping: '#f6e7c8',
  weed: '#5d7263',
  grass: '#8fb857',
  sea: '#45adb5',
  deep: '#24718c',
  shallows: '#7fd3cc',
  foam: '#e3f6ee',
  trim: '#fdf5e4',
  glass: '#34506b',
  green: '#3f7f68',
  blue: '#3f6f9e',
  red: '#c8483c',
  gold: '#f0bb45',
  pink: '#ffbccb',
  copper: '#5fb3a1',
};

/** The colours of one house. */
export interface Livery {
  name: string;
  plaster: Color;
  tiles: Color;
  weight: number;
  /** Whether its roof may sit straight on the ground floor. */
  hasCottages?: boolean;
}

export const LIVERIES: Livery[] = [
  { name: 'cream', plaster: '#f8e9cb', tiles: '#d4764f', weight: 1.4, hasCottages: true },
  { name: 'ochre', plaster: '#f8cb6e', tiles: '#cb6c48', weight: 1.1 },
  { name: 'coral', plaster: '#f39c84', tiles: '#c0664f', weight: 1 },
  { name: 'sky', plaster: '#9ccbdf', tiles: '#dd8558', weight: 0.8 },
  { name: 'sage', plaster: '#a9cfa4', tiles: '#75879c', weight: 0.6, hasCottages: true },
];
