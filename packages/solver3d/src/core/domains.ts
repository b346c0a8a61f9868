import type { Adjacency } from './adjacency.ts';
import { grown } from './buffers.ts';
import { SetPool } from './set-pool.ts';

/** The domain with no tiles. Domain `tile + 1` holds that tile alone. */
export const EMPTY = 0;

// A domain's facts: its support through each of the six faces, plus one so that 0 is "not yet known", then its count.
const FACTS = 8;
const COUNT = 6;
// A remembered intersection: the two domains and the result.
const MEMO = 4;
const MOST_MEMO_BITS = 17;
const MOST_BYTES = 48 * 2 ** 20;

/**
 * Sets of tiles, each named by one integer. A grid meets the same few sets again and again, so whatever is worked out
 * about a set is remembered, and propagation becomes a few table look-ups however many tiles there are.
 */
export class Domains {
  readonly tileCount: number;
  private readonly pool: SetPool;
  private readonly members: Int32Array;
  private facts: Int32Array = new Int32Array(512 * FACTS);
  private known = 0;
  private readonly memo: Int32Array;
  private readonly memoShift: number;

  constructor(readonly adjacency: Adjacency) {
    this.tileCount = adjacency.tileCount;
    this.pool = new SetPool(adjacency.words);
    this.members = new Int32Array(this.tileCount);
    // About 256 places a tile: a larger memo would only fall out of the processor's cache.
    this.memoShift = Math.max(32 - MOST_MEMO_BITS, Math.clz32(this.tileCount) - 8);
    this.memo = new Int32Array(MEMO << (32 - this.memoShift));
    this.of([]);
    for (let tile = 0; tile < this.tileCount; tile++) this.of([tile]);
  }

  /** Whether so many sets have piled up that it is time to move to a fresh pool. */
  get isCrowded(): boolean {
    return this.known * 4 * (this.adjacency.words + 2 * FACTS) > MOST_BYTES + this.tileCount ** 2;
  }

  of(tiles: Iterable<number>): number {
    const draft = this.pool.draft.fill(0);
    for (const tile of tiles) draft[tile >> 5] |= 1 << tile;
    return this.noted(this.pool.intern());
  }

  tiles(domain: number): Int32Array {
    return this.members.slice(0, this.list(domain, this.members));
  }

  /** Writes the tiles into `list`, and returns how many there are. */
  list(domain: number, list: Int32Array): number {
    return this.pool.list(domain, list);
  }

  has(domain: number, tile: number): boolean {
    return this.pool.has(domain, tile);
  }

  count(domain: number): number {
    return this.facts[domain * FACTS + COUNT];
  }

  /** The tiles that may stand at this face of some tile of the domain. */
  support(domain: number, face: number): number {
    const known = this.facts[domain * FACTS + face];
    return known === 0 ? this.findSupport(domain, face) : known - 1;
  }

  intersect(a: number, b: number): number {
    const { memo } = this;
    const slot = this.slotOf(a, b);
    return memo[slot] === a && memo[slot + 1] === b ? memo[slot + 2] : this.findIntersection(a, b);
  }

  subtract(a: number, b: number): number {
    return this.noted(this.pool.intersect(a, b, -1));
  }

  unite(a: number, b: number): number {
    return a === b ? a : this.noted(this.pool.unite(a, b));
  }

  private slotOf(a: number, b: number): number {
    return (Math.imul((a << 14) ^ b, 0x9e3779b1) >>> this.memoShift) * MEMO;
  }

  private findSupport(domain: number, face: number): number {
    const { pool, members, adjacency } = this;
    const count = pool.list(domain, members);
    pool.draft.fill(0);
    for (let index = 0; index < count; index++) adjacency.addNeighbours(pool.draft, members[index], face);
    const support = this.noted(pool.intern());
    this.facts[domain * FACTS + face] = support + 1;
    return support;
  }

  private findIntersection(a: number, b: number): number {
    const result = this.noted(this.pool.intersect(a, b));
    const slot = this.slotOf(a, b);
    this.memo[slot] = a;
    this.memo[slot + 1] = b;
    this.memo[slot + 2] = result;
    return result;
  }

  private noted(domain: number): number {
    if (domain < this.known) return domain;
    if (++this.known * FACTS > this.facts.length) this.facts = grown(this.facts);
    this.facts[domain * FACTS + COUNT] = this.pool.count(domain);
    return domain;
  }
}
