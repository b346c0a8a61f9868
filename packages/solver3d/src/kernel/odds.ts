import { grown } from './buffers.ts';
import type { Domains } from './domains.ts';

/** Entropy is counted in whole steps of this many to the bit. */
const STEPS_PER_BIT = 3;
const MOST_RUNGS = 2 ** 22;
const CERTAIN = 2 ** 30;
/** Where only tiles of weight 0 are left, as under a pin, one of them must still be drawn. */
const LEAST_WEIGHT = 1e-30;

const NONE = new Int32Array(0);

/** Engines disagree about the last bits of a logarithm, and seeds must travel, so those bits are dropped. */
const log2 = (value: number): number => Math.fround(Math.log2(value));

/** What a set of weights makes of each domain: its entropy, and the odds of each tile. Both are remembered. */
export class Odds {
  /** By tile, its weight times the logarithm of that. Odds that only draw never need it. */
  private weightedLogs?: Float64Array;
  /** By domain, its entropy plus one; 0 until known. */
  private entropies: Int32Array = NONE;
  /** By domain, where its ladder starts; 0 until known. */
  private ladderStarts: Int32Array = NONE;
  /** Ladders: for each tile of a domain, the random bits below which it or an earlier tile is drawn, then the tile. */
  private ladders: Int32Array = NONE;
  private laddersEnd = 2;

  /** `weights` must all be above 0. The last two are room to work in, which related odds share. */
  private constructor(
    private readonly domains: Domains,
    private readonly weights: Float64Array,
    private readonly members = new Int32Array(weights.length),
    private readonly sums = new Float64Array(weights.length),
  ) {}

  static of(domains: Domains, weights: number[]): Odds {
    const most = Math.max(...weights) || 1;
    return new Odds(
      domains,
      Float64Array.from(weights, (weight) => Math.max(weight / most, LEAST_WEIGHT)),
    );
  }

  /** The odds once each weight is multiplied by its factor. */
  scaledBy(factors: ArrayLike<number>): Odds {
    const weights = this.weights.slice();
    for (let tile = 0; tile < weights.length; tile++) weights[tile] *= Math.max(factors[tile], LEAST_WEIGHT);
    return new Odds(this.domains, weights, this.members, this.sums);
  }

  /** The domain's Shannon entropy, in steps. */
  entropy(domain: number): number {
    const known = domain < this.entropies.length ? this.entropies[domain] : 0;
    return known === 0 ? this.findEntropy(domain) : known - 1;
  }

  /** The tile of the domain that 30 random bits choose. */
  draw(domain: number, bits: number): number {
    let rung = domain < this.ladderStarts.length ? this.ladderStarts[domain] : 0;
    if (rung === 0) rung = this.buildLadder(domain);
    const { ladders } = this;
    // A binary search without branches, which a processor could only guess at.
    for (let span = this.domains.count(domain); span > 1; ) {
      const half = span >> 1;
      rung += (2 * half) & ((ladders[rung + 2 * half - 2] - 1 - bits) >> 31);
      span -= half;
    }
    return ladders[rung + 1];
  }

  /** The tile that a random fraction chooses, once every list of factors has been applied to the weights. */
  drawWith(domain: number, factors: ArrayLike<number>[], fraction: number): number {
    const { members, weights, sums } = this;
    const count = this.domains.list(domain, members);
    for (let index = 0; index < count; index++) sums[index] = weights[members[index]];
    for (const factor of factors) {
      let most = 0;
      for (let index = 0; index < count; index++) {
        sums[index] *= Math.max(factor[members[index]], LEAST_WEIGHT);
        most = Math.max(most, sums[index]);
      }
      // Several lists of large factors would otherwise overflow.
      for (let index = 0; index < count; index++) sums[index] /= most;
    }
    for (let index = 1; index < count; index++) sums[index] += sums[index - 1];
    const total = sums[count - 1];
    let index = 0;
    while (index < count - 1 && sums[index] <= fraction * total) index++;
    return members[index];
  }

  private findEntropy(domain: number): number {
    this.weightedLogs ??= this.weights.map((weight) => weight * log2(weight));
    const { members, weights, weightedLogs } = this;
    const count = this.domains.list(domain, members);
    let total = 0;
    let logs = 0;
    for (let index = 0; index < count; index++) {
      total += weights[members[index]];
      logs += weightedLogs[members[index]];
    }
    const entropy = Math.round((log2(total) - logs / total) * STEPS_PER_BIT) | 0;
    if (domain >= this.entropies.length) this.entropies = grown(this.entropies, domain + 1);
    this.entropies[domain] = entropy + 1;
    return entropy;
  }

  private buildLadder(domain: number): number {
    const { members, weights } = this;
    const count = this.domains.list(domain, members);
    if (this.laddersEnd > MOST_RUNGS) {
      this.ladderStarts.fill(0);
      this.laddersEnd = 2;
    }
    const start = this.laddersEnd;
    this.laddersEnd += 2 * count;
    if (this.laddersEnd > this.ladders.length) this.ladders = grown(this.ladders, this.laddersEnd);
    if (domain >= this.ladderStarts.length) this.ladderStarts = grown(this.ladderStarts, domain + 1);
    const { ladders } = this;
    let total = 0;
    for (let index = 0; index < count; index++) total += weights[members[index]];
    const scale = CERTAIN / total;
    for (let index = 0, sum = 0; index < count; index++) {
      sum += weights[members[index]];
      ladders[start + 2 * index] = Math.ceil(sum * scale);
      ladders[start + 2 * index + 1] = members[index];
    }
    this.ladderStarts[domain] = start;
    return start;
  }
}
