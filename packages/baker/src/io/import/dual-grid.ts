// A dual-grid set has sixteen tiles: one for each way that two materials can lie at a tile's four corners.
import { GRIDS } from '#model';
import { alphaOf, bytesOf, type Picture, resized } from '../image/picture.ts';

export const DUAL_GRID_TILES = 16;
/** A corner's colour is the mean of a patch this part of the tile wide. */
const PATCHES = 8;

type Colour = number[];

function cornerColours(tile: Picture): Colour[] {
  const small = resized(tile, [PATCHES, PATCHES]);
  return GRIDS.box.outline.map(([x, z]) => {
    const at = (z > 0 ? PATCHES - 1 : 0) * PATCHES + (x > 0 ? PATCHES - 1 : 0);
    const alpha = alphaOf(small.pixels[at]);
    return [...[...bytesOf(small).subarray(4 * at, 4 * at + 3)].map((value) => (value * alpha) / 255), alpha];
  });
}

const distance = (a: Colour, b: Colour): number => Math.hypot(...a.map((value, channel) => value - b[channel]));
const brightness = (colour: Colour): number => colour.reduce((sum, value) => sum + value);

/** The corners of each tile, in whatever order the tiles lie, if they are such a set. */
export function dualGridCorners(tiles: Picture[]): string[][] | undefined {
  if (tiles.length !== DUAL_GRID_TILES) return undefined;
  const colours = tiles.map(cornerColours);
  const furthestFrom = (from: Colour): Colour =>
    colours.flat().reduce((a, b) => (distance(from, b) > distance(from, a) ? b : a));
  const one = furthestFrom(colours[0][0]);
  const [dark, light] = [one, furthestFrom(one)].sort((a, b) => brightness(a) - brightness(b));
  const names = dark[3] === 0 ? ['clear', 'solid'] : ['dark', 'light'];
  const corners = colours.map((ofTile) =>
    ofTile.map((colour) => names[+(distance(colour, light) < distance(colour, dark))]),
  );
  return new Set(corners.map(String)).size === DUAL_GRID_TILES ? corners : undefined;
}
