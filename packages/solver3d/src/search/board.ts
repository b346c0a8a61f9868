import { byKey, type Face } from '../grid/faces.ts';
import type { Grid } from '../grid/grid.ts';
import type { Lattice } from '../grid/lattice.ts';
import { type Box, forEachCell, type Vec3 } from '../grid/places.ts';
import { type Domains, EMPTY } from '../kernel/domains.ts';
import type { Wave } from '../kernel/wave.ts';
import type { Random } from '../model/random.ts';
import { refuse } from '../model/readers.ts';
import { ChangeLog } from './change-log.ts';
import type { Answer, Board, CellMark, Constraint, Fault, TileSet, Watcher } from './constraint.ts';
import { Zones } from './zones.ts';

/** A set with its name in the pool where it was last used. */
interface InternedSet extends TileSet {
  pool?: Domains;
  domain: number;
}

const MOST_NAMED = 10_000;

/** Stands between the search and the constraints: it is their board, and tells them what has changed. */
export class ConstraintBoard implements Board {
  readonly grid: Grid;
  readonly lattice: Lattice;
  readonly size: Vec3;
  readonly wrap: boolean[];
  readonly faces: number[];
  readonly cellCount: number;
  readonly tileCount: number;
  marks: CellMark[] = [];
  /** The work that the constraints have counted. */
  spent = 0;
  /** Whether any constraint wants to hear of changes. */
  readonly isWatching: boolean;
  private readonly watchers: Watcher[];
  /** Those with the hooks that are called at every step. */
  private readonly withHook: Record<'update' | 'weigh' | 'wish', Watcher[]>;
  /** The cells that the watchers have yet to hear of. */
  private readonly unheard?: ChangeLog;
  /** By tile, whether some watcher `watches` it. */
  private readonly isWatched: Uint8Array;
  private zones?: Zones;
  private readonly named = new Map<number, InternedSet>();
  /** Whether a constraint has tried to leave a cell with nothing. */
  private isBroken = false;

  constructor(
    private readonly wave: Wave,
    readonly random: Random,
    constraints: Constraint[],
  ) {
    this.lattice = wave.lattice;
    this.grid = wave.lattice.grid;
    this.size = wave.lattice.size;
    this.wrap = wave.lattice.wrap;
    this.faces = [...this.grid.faces.keys()].filter((face) =>
      this.grid.steps.some((steps) => steps[face].some((step, axis) => step !== 0 && this.size[axis] > 1)),
    );
    this.cellCount = wave.cells.length;
    this.tileCount = wave.domains.tileCount;
    this.watchers = constraints.map((constraint) => constraint(this));
    this.withHook = byKey(['update', 'weigh', 'wish'], (hook) => this.watchers.filter((watcher) => watcher[hook]));
    this.isWatched = new Uint8Array(this.tileCount);
    for (const { watches } of this.watchers) for (const tile of watches?.tiles ?? []) this.isWatched[tile] = 1;
    this.isWatching = this.withHook.update.length > 0;
    if (this.isWatching) this.unheard = new ChangeLog(wave);
  }

  get decided(): number {
    return this.wave.decided;
  }

  tiles(test: (tile: number) => unknown): TileSet {
    const tiles: number[] = [];
    for (let tile = 0; tile < this.tileCount; tile++) if (test(tile)) tiles.push(tile);
    return { tiles, pool: undefined, domain: EMPTY } as InternedSet;
  }

  test(cell: number, set: TileSet): Answer {
    const domain = this.wave.domain(cell);
    const common = this.wave.domains.intersect(domain, this.domainOf(set));
    return common === EMPTY ? 'no' : common === domain ? 'yes' : 'maybe';
  }

  keep(cell: number, set: TileSet): boolean {
    const kept = this.wave.narrow(cell, this.domainOf(set));
    this.isBroken ||= !kept;
    return kept;
  }

  favour(cells: ArrayLike<number>, factors: ArrayLike<number>): void {
    this.zones ??= new Zones(this.cellCount);
    this.zones.add(cells, factors);
  }

  isFixed(cell: number): boolean {
    return this.wave.start[cell] < 0;
  }

  tile(cell: number): number {
    return this.wave.tile(cell);
  }

  candidates(cell: number): TileSet {
    const { domains } = this.wave;
    const domain = this.wave.domain(cell);
    let set = this.named.get(domain);
    if (set?.pool !== domains) {
      set = { tiles: [...domains.tiles(domain)], pool: domains, domain };
      if (this.named.size === MOST_NAMED) this.named.clear();
      this.named.set(domain, set);
    }
    return set;
  }

  allows(tile: number, face: Face | number, other: number): boolean {
    return this.wave.domains.allows(tile, this.numberOf(face), other);
  }

  neighbour(cell: number, face: Face | number): number {
    return this.lattice.neighbour(cell, this.numberOf(face));
  }

  spend(work: number): void {
    this.spent += work;
  }

  /** Notes the changes in this stretch of the trail, whether just made or just undone. */
  notice(from: number, to: number): void {
    this.unheard?.notice(from, to);
  }

  /** Lets adjacency and the constraints answer each other, from this mark on, until nothing changes. */
  settle(from: number): boolean {
    const { wave, unheard } = this;
    for (let heard = from; !this.isBroken && wave.propagate(); ) {
      this.notice(heard, wave.mark);
      heard = wave.mark;
      if (!unheard?.cells.length) return true;
      if (!this.update(unheard.cells)) break;
      unheard.take();
    }
    this.isBroken = false;
    return false;
  }

  /** A tile for the cell, by weights that the constraints have had their say in. */
  draw(cell: number): number {
    let factors: ArrayLike<number>[] | undefined;
    for (const watcher of this.withHook.weigh) {
      const factor = watcher.weigh?.(cell);
      if (factor) factors = [...(factors ?? []), factor];
    }
    const { cells } = this.wave;
    const odds = this.zones?.oddsAt(cell, this.wave.odds) ?? this.wave.odds;
    return factors
      ? odds.drawWith(cells[cell], factors, this.random.fraction())
      : odds.draw(cells[cell], this.random.bits());
  }

  /** The first wish that would narrow a cell without emptying it, as that cell and its new domain. */
  wish(): [cell: number, domain: number] | undefined {
    const { wave } = this;
    for (const watcher of this.withHook.wish)
      for (let wish = watcher.wish?.(); wish; wish = watcher.wish?.())
        if (this.test(...wish) === 'maybe')
          return [wish[0], wave.domains.intersect(wave.domain(wish[0]), this.domainOf(wish[1]))];
    return undefined;
  }

  review(): Fault | undefined {
    for (const watcher of this.watchers) {
      const fault = watcher.review?.();
      if (fault) return fault;
    }
    return undefined;
  }

  reopened(boxes: Box[]): void {
    const listeners = this.watchers.filter((watcher) => watcher.reopened);
    if (listeners.length === 0) return;
    const cells = new Set<number>();
    for (const box of boxes) forEachCell(this.size, box, (cell) => cells.add(cell));
    const listed = [...cells];
    for (const watcher of listeners) watcher.reopened?.(boxes, listed);
  }

  began(cells: readonly number[]): void {
    for (const watcher of this.watchers) watcher.began?.(cells);
  }

  withTwins(centres: number[]): number[] {
    const cells = new Set(centres);
    for (const each of cells) for (const watcher of this.watchers) cells.add(watcher.twin?.(each) ?? each);
    return [...cells];
  }

  note(cell: number): void {
    this.unheard?.note(cell);
  }

  private numberOf(face: Face | number): number {
    if (typeof face === 'number') return face;
    const { faces } = this.grid;
    return faces.includes(face) ? faces.indexOf(face) : refuse('A face', `one of ${faces.join(', ')}`, face);
  }

  /** After a conflict the list is kept, since some watchers have not seen it. */
  private update(changed: number[]): boolean {
    const { isWatched } = this;
    const { cells } = this.wave;
    let watched: number[] | undefined;
    for (const cell of changed)
      if (cells[cell] < 0 && isWatched[~cells[cell]]) {
        watched ??= [];
        watched.push(cell);
      }
    for (const watcher of this.withHook.update) {
      const heard = watcher.watches ? watched : changed;
      const conflict = heard && watcher.update?.(heard);
      if (conflict !== undefined) this.wave.conflict = conflict;
      if (conflict !== undefined || this.isBroken) return false;
    }
    return true;
  }

  private domainOf(tileSet: TileSet): number {
    const set = tileSet as InternedSet;
    const { domains } = this.wave;
    if (set.pool !== domains) {
      set.pool = domains;
      set.domain = domains.of(set.tiles);
    }
    return set.domain;
  }
}
