import { hashSeed, mix } from './random.ts';

export const smooth = (t: number): number => t * t * (3 - 2 * t);

function octave(seed: number, layer: number, x: number, z: number): number {
  const west = Math.floor(x);
  const north = Math.floor(z);
  const hash = hashSeed(seed);
  const before = mix(mix(hash, west), layer);
  const after = mix(mix(hash, west + 1), layer);
  const row = (at: number): number => {
    const from = mix(before, at);
    return from + (mix(after, at) - from) * smooth(x - west);
  };
  const from = row(north);
  return (from + (row(north + 1) - from) * smooth(z - north)) / 2 ** 32;
}

/** Smooth noise from 0 to 1 with features about one unit wide. Each octave is slanted, so that no shape follows the grid. */
export const noise = (seed: number, x: number, z: number): number =>
  0.75 * octave(seed, 0, 0.8 * x + 0.6 * z, 0.8 * z - 0.6 * x) +
  0.25 * octave(seed, 1, 2.016 * x - 0.588 * z + 0.5, 2.016 * z + 0.588 * x + 0.5);
