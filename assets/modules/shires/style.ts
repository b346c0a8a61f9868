// All lengths are in metres.
import { GRIDS } from '#model';
import { PALETTE as ISLANDS } from '../islands/style.ts';
import type { Color, Vec2 } from '../modelling/index.ts';

export const HEX = GRIDS.hex;

/** Across the flats. */
export const CELL = 14;
/** From one terrace up to the next. */
const STEP = 5;
/** How far water lies below the land beside it, be it a river or the sea. */
export const BANK = 1;

export const CORNERS = HEX.outline.map(([x, z]): Vec2 => [x * CELL, z * CELL]);

export const PALETTE = { ...ISLANDS, river: '#62c3cf', cliff: '#cdbb9a', peak: '#9b9890', snow: '#fbfcff' };

/** A level of the land. Its name is the material of the corners that lie on it. */
export interface Level {
  name: string;
  height: number;
  grass: Color;
}

export const SEA: Level = { name: 'sea', height: 0, grass: PALETTE.sea };
export const LOWLAND: Level = { name: 'lowland', height: BANK, grass: '#a3c05c' };
export const HILL: Level = { name: 'hill', height: BANK + STEP, grass: '#8ab356' };
export const UPLAND: Level = { name: 'upland', height: BANK + 2 * STEP, grass: '#7ba463' };
