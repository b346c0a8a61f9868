/** Scrambles `value` into `hash`. Chained calls give each (seed, place, purpose) its own unsigned 32 bits. */
export function mix(hash: number, value: number): number {
  let bits = Math.imul(hash ^ (hash >>> 15), 0x2c1b3c6d) + Math.imul(value, 0x9e3779b1) + 0x7f4a7c15;
  bits = Math.imul(bits ^ (bits >>> 16), 0x21f0aaad);
  bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
  return (bits ^ (bits >>> 15)) >>> 0;
}

/** Folds any safe integer into 32 bits, so that seeds which differ only in their high part differ here too. */
export const hashSeed = (seed: number): number => mix(mix(0, seed | 0), Math.floor(seed / 2 ** 32));

export const hashPlace = (seed: number, x: number, y: number, z: number): number =>
  mix(mix(mix(hashSeed(seed), x), y), z);

/** A seeded stream of random numbers that is the same in every JavaScript engine. */
export class Random {
  /** Xorshift, in an array so that it is never boxed. */
  private readonly state = new Int32Array(1);

  constructor(seed: number) {
    this.reseed(seed);
  }

  /** Begins the stream of another seed. */
  reseed(seed: number): void {
    this.state[0] = hashSeed(seed) || 1;
  }

  /** A whole number below 2^30, which every engine holds unboxed. */
  bits(): number {
    let state = this.state[0];
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    this.state[0] = state;
    return Math.imul(state, 0x2c1b3c6d) >>> 2;
  }

  /** At least 0, and less than 1. */
  fraction(): number {
    return this.bits() / 2 ** 30;
  }

  below(limit: number): number {
    return Math.floor(this.fraction() * limit);
  }
}
