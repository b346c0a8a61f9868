import type { Side } from '../modelling/box.ts';
import { allCorners, CROSSINGS, type Crossing, fill } from '../modelling/corners.ts';
import { sidesOf } from '../modelling/sockets.ts';
import type { TileDesign } from './design.ts';

/** The edges of a tile where `inside` holds some corners and `ground` the rest, and where `ways` leave by some sides. */
export function edgesOf(
  ground: string,
  [inside, crossing]: [string, Crossing | 'all'] = [ground, 'all'],
  ways: Record<string, Side[]> = {},
): TileDesign['edges'] {
  const corners = crossing === 'all' ? allCorners(inside) : fill(CROSSINGS[crossing], inside, ground);
  const exits = Object.entries(ways).flatMap(([way, sides]) => sides.map((side) => [side, way]));
  return { ...sidesOf(corners), ...Object.fromEntries(exits) };
}

/** The sides that touch any of these. */
export const sidesWith = (edges: TileDesign['edges'], ...words: string[]): Side[] =>
  (Object.keys(edges) as Side[]).filter((side) => [edges[side]].flat().some((word) => words.includes(word as string)));
