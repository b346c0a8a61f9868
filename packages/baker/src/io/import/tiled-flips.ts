// Tiled keeps a tile's pose in the top bits of its number: it flips along the diagonal, then across, then down.
import type { Pose } from '#model';

const [ACROSS, DOWN, DIAGONAL] = [2 ** 31, 2 ** 30, 2 ** 29];
const TURNED = [0, DIAGONAL + DOWN, ACROSS + DOWN, DIAGONAL + ACROSS];
const MIRRORED = [ACROSS, DIAGONAL, DOWN, DIAGONAL + ACROSS + DOWN];
/** A fourth bit is for hexagons alone. */
const LOWEST_FLAG = 2 ** 28;

export const flagsOf = ({ turn, mirrored }: Pose): number => (mirrored ? MIRRORED : TURNED)[turn];

/** A tile's number without its flags. */
export const tileOf = (number: number): number => number % LOWEST_FLAG;

export function poseOf(number: number): Pose {
  const flags = number - (number % DIAGONAL);
  return TURNED.includes(flags) ? { turn: TURNED.indexOf(flags) } : { turn: MIRRORED.indexOf(flags), mirrored: true };
}
